// A table before its first deal: choosing seats, inviting the others, filling up with bots.

import { actionRow, button, guarded, rows } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { inTurn } from "../lib/modules.js";
import { page } from "../lib/page.js";
import { openSheet } from "../lib/sheet.js";
import { gameName } from "../lib/words.js";
import { fan } from "../screens/emblems.js";
import { houseRules } from "../screens/rule-words.js";
import { callRow, invitation } from "./invitation.js";
import { createLog } from "./log.js";
import { paceOf, unusualPace } from "./news.js";
import { createPrompt } from "./prompt.js";
import { redrawn } from "./redraw.js";
import { openPrivateLink } from "./returning.js";
import { actionsAt, giveSeat, nameField, openSeat, sit, USUAL_BOT } from "./seating.js";
import { faceAt, nameAt, noteAt } from "./seats.js";
import { tableSettings } from "./table-settings.js";
import { tellNews } from "./telling.js";

/** @import { Session } from "../table/session.js" */

/** @type {Record<number, string[]>} where each seat is drawn, going clockwise */
const PLACES = {
  2: ["south", "north"],
  3: ["south", "west", "east"],
  4: ["south", "west", "north", "east"],
};

/** @param {Session} session */
export function lobby(session) {
  const { name, changed, clockwise } = session.state.rules;
  const game = { rules: name, options: changed };
  const mine = nameField();
  const status = h("p.lobby-status", { role: "status" });
  const ring = h("div.ring");
  const freeSeats = () => session.state.seats.flatMap(({ open }, seat) => (open ? seat : []));

  /** @param {number} seat */
  async function choose(seat) {
    const { you, seats } = session.state;
    if (you.seat !== null || you.host || !seats[seat].open) return openSeat(session, seat);
    const given = await mine.read();
    if (given) await sit(session, seat, given);
  }

  /** @param {number} seat */
  function chair(seat) {
    const { seats, you } = session.state;
    const count = seats.length;
    const place = PLACES[count][clockwise ? seat : (count - seat) % count];
    const invites = seats[seat].open && you.seat === null;
    const props = {
      type: "button",
      class: invites && "invites",
      dataset: { place, chair: seat },
      disabled: actionsAt(session, seat).length === 0,
      onclick: guarded(() => choose(seat)),
    };
    const title = invites ? t("seat.sit") : nameAt(seats, seat);
    const words = [h("b", {}, title), h("small", {}, noteAt(session, seat))];
    return h("button.chair", props, faceAt(session.state, seat), words);
  }

  async function begin() {
    for (const seat of freeSeats()) await giveSeat(session, seat, USUAL_BOT);
    await session.post("/start");
  }

  async function openRules() {
    const { openHowToPlay } = await inTurn(() => import("../screens/how-to-play.js"));
    await openHowToPlay(name, changed);
  }

  function openSettings() {
    openSheet({ title: t("family.settings"), body: tableSettings(session) });
  }

  const drawRing = redrawn(
    ring,
    () => [session.state.seats, session.state.you, session.live?.present],
    () => [
      h("div.ring-table", {}, fan(["JC", "QH", "KS"])),
      session.state.seats.map((_, seat) => chair(seat)),
    ],
  );
  const withBots = button(t("family.fill"), begin, { icon: "bot" });
  const start = button(t("family.start"), begin, { kind: "primary", icon: "play" });
  const invite = h(
    "section.panel.stack",
    {},
    h("h2", {}, t("family.invite")),
    invitation(session.id),
  );
  const about = h("div");
  const drawAbout = redrawn(
    about,
    () => [session.state.settings, session.state.you.seat],
    () =>
      rows(
        callRow(session.state),
        actionRow("help", t("common.rules"), houseRules(game).join(" "), openRules),
        actionRow("clock", t("family.settings"), paceOf(session.state.settings), openSettings),
        session.state.may.includes("keep_link") &&
          actionRow("lock", t("seat.key"), t("seat.key.note"), () => openPrivateLink(session)),
      ),
  );
  const notes = lobbyNotes();
  const log = createLog(session);
  const news = tellNews(session, log, notes);
  const prompt = createPrompt(session, log, notes);
  const stop = session.subscribe(() => {
    if (!session.state.view) return;
    stop();
    for (const part of [log, news, prompt]) part.close();
  });
  const element = page(
    gameName(game),
    h(
      "div.lobby",
      {},
      invite,
      h("div.stack.lobby-seats", {}, status, mine.element, ring, withBots, start),
      about,
    ),
    notes.element,
  );

  function update() {
    const { you, may } = session.state;
    const count = freeSeats().length;
    const said = session.online ? standing(session.state, count) : t("family.offline");
    if (status.textContent !== said) status.textContent = said;
    mine.element.hidden = !may.includes("sit") || you.host;
    invite.hidden = !count || !mine.element.hidden;
    withBots.hidden = !count || !you.host || you.seat === null;
    start.hidden = !may.includes("start");
    drawRing();
    drawAbout();
    prompt.update();
  }

  return { element, update };
}

/** @param {Session["state"]} state @param {number} free seats */
function standing({ you, may, settings }, free) {
  if (you.seat !== null && free) return t("family.waiting", { count: free });
  const key = you.seat === null ? (free ? "welcome" : "full") : "ready";
  const swap = may.includes("partners") && t("family.ready.swap");
  return [t(`family.${key}`), swap, unusualPace(settings)].filter(Boolean).join(" ");
}

/** The lobby's own banner, which like a board's shows the newest note. */
function lobbyNotes() {
  const element = h("div.lobby-notes", { role: "status" });
  /** @type {Map<string, HTMLElement>} */
  const notes = new Map();
  return {
    element,
    /** @type {import("./telling.js").Banner["note"]} */
    note(key, note) {
      notes.delete(key);
      const parts = note && [h("p", {}, note.body), note.actions];
      if (parts) notes.set(key, h("div.paper", { "data-note": key }, parts));
      fill(element, [...notes.values()].at(-1));
    },
  };
}
