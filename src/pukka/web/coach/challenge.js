// One daily deal or challenge: play it once, then compare with the others and with the expert.

import { avatar } from "../art/avatars.js";
import { icon } from "../art/icons.js";
import { button, entryText, field, guarded, rows } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { page, section } from "../lib/page.js";
import { profile, updateProfile } from "../lib/profile.js";
import { sharePanel } from "../lib/share.js";
import { explain, levelName, scoreLine } from "../lib/words.js";
import { emblem } from "../screens/emblems.js";
import { houseRules } from "../screens/rule-words.js";
import { coach } from "./api.js";
import { dayName, gameOf } from "./daily.js";
import { signed } from "./words.js";

/**
 * @typedef {{name?: string | null, bot?: string, you?: boolean, scores: number[], game: string}} Player
 * @typedef {import("./daily.js").Challenge & {played: number, players: Player[] | null,
 *   invitation: {link: string, qr: string, local: boolean}}} Shown
 */

const LONGEST_NAME = 40;

/** @param {HTMLElement} root @param {{id: string}} params */
export async function mount(root, { id }) {
  /** @type {Shown} */
  const challenge = await coach("GET", `/challenges/${id}`);
  const { rules, level, day, players, invitation } = challenge;
  const { deals: _one, target: _none, lead: _nor, baazis: _these, ...options } = challenge.options;
  const about = entryText(gameOf(rules), t("daily.against", { level: levelName(level) }));
  const changes = houseRules({ rules, options }).join(" ");
  const heading = [h("div.lead-in", {}, emblem(rules), about), changes && h("small", {}, changes)];
  const screen = page(
    day ? `${t("daily.title")} · ${dayName(day)}` : t("daily.challenge"),
    h("div.panel.paper.stack", {}, heading, !players && entrance(challenge)),
    players && section(t("daily.results"), results(id, players)),
    section(t("daily.invite"), sharePanel(invitation, t("daily.invite"))),
  );
  fill(root, screen);
}

/** @param {Shown} challenge */
function entrance({ id, you, played }) {
  const props = { required: true, maxlength: LONGEST_NAME, autocomplete: "nickname" };
  const name = h("input.input", { ...props, value: profile().name });

  async function play() {
    if (!name.reportValidity()) return;
    if (name.value !== profile().name) await updateProfile("POST", "", { name: name.value });
    go(`/t/${(await coach("POST", `/challenges/${id}/attempt`, { name: name.value })).table}`);
  }

  return h(
    "form.stack",
    { onsubmit: guarded(play) },
    h("p", {}, t("daily.terms"), " ", played > 0 && t("daily.played", { count: played })),
    !profile().name && field(t("daily.name"), name),
    button(t(you ? "daily.resume" : "daily.play"), play, { kind: "primary", icon: "play" }),
  );
}

/** The players by their lead, joined by the expert once it has played. @param {string} id @param {Player[]} players */
function results(id, players) {
  const waiting = h("p.muted", { role: "status" }, t("daily.expertPlaying"));
  const element = h("div.stack", {}, ranking(players), waiting);
  coach("POST", `/challenges/${id}/expert`).then(
    (expert) => {
      const note = h("small.muted", {}, t("daily.results.note"));
      fill(element, ranking([...players, { ...expert, bot: "expert" }]), note);
    },
    (error) => fill(waiting, explain(error)),
  );
  return element;
}

/** @param {Player[]} players */
function ranking(players) {
  const lead = (/** @type {Player} */ { scores: [own, ...others] }) => own - Math.max(...others);
  const entries = players
    .toSorted((a, b) => lead(b) - lead(a))
    .map((player, index) => {
      const { bot, you, scores, game } = player;
      const name = bot ? t("daily.expert") : (player.name ?? t("coach.player"));
      return h(
        "a.entry",
        { href: `#/game/${game}?seat=0`, "aria-current": you ? true : null },
        h("b.place", {}, 1 + players.filter((other) => lead(other) > lead(player)).length),
        avatar({ name, bot, seat: index }),
        entryText(you ? t("daily.you", { name }) : name, scoreLine({ seat: 0, scores })),
        h("span.figure", {}, signed(lead(player))),
        icon("chevron"),
      );
    });
  return rows(...entries);
}
