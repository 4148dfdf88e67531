// The table's menu, and the small sheets behind it.

import { card } from "../art/card.js";
import { icon } from "../art/icons.js";
import { guarded, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { api } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { inTurn } from "../lib/modules.js";
import { go } from "../lib/navigation.js";
import { openSheet, toast } from "../lib/sheet.js";
import { explain, gameName } from "../lib/words.js";
import { deleteTable } from "../screens/deleting.js";
import { hasKeyboard } from "./keyboard.js";
import { rankOf } from "./notation.js";
import { scoreSheet, smallPrint } from "./score-sheet.js";

/** @import { Playing, Session, State } from "./session.js" */

const KEYS = {
  across: "← →",
  between: "↑ ↓",
  press: "Enter",
  offer: "1 – 4",
  lower: "Esc",
  read: "R",
  inspect: "I",
};

/** @param {State} state */
async function openRules({ rules }) {
  const { openHowToPlay } = await inTurn(() => import("../screens/how-to-play.js"));
  await openHowToPlay(rules.name, rules.changed);
}

/** @param {Session} session @param {() => Promise<void>} undo @param {HTMLElement[]} extras */
export function openMenu(session, undo, extras) {
  const state = /** @type {Playing} */ (session.state);
  const { mode, may, view } = state;
  /** @param {string} name @param {string} label @param {() => unknown} action */
  const row = (name, label, action) => {
    const onclick = guarded(() => {
      sheet.close();
      return action();
    });
    return h("li", {}, h("button.entry", { onclick }, icon(name), h("span.entry-text", {}, label)));
  };
  /** @param {boolean} memory_aids */
  const setAids = (memory_aids) =>
    api("PATCH", `/api/tables/${state.id}/settings`, { memory_aids }).then(
      () => (gone.hidden = !memory_aids),
      (error) => toast(explain(error)),
    );
  const gone = row("eye", t("table.cardsGone"), () => openCardsGone(state));
  gone.hidden = !state.settings.memory_aids;
  const sheet = openSheet({
    title: gameName({ rules: state.rules.name, options: state.rules.changed }),
    body: [
      h(
        "ul.rows",
        {},
        row("back", t("table.leave"), () => go("/")),
        row("help", t("common.rules"), () => openRules(state)),
        mode === "family" && may.includes("undo") && row("undo", t("table.undo"), undo),
        may.includes("take_back") && row("undo", t("table.takeBack"), undo),
        view.previous_deal && row("list", t("table.lastSheet"), () => openLastSheet(state)),
        gone,
        row("settings", t("common.settings"), async () =>
          (await inTurn(() => import("../screens/settings.js"))).openSettings(),
        ),
        hasKeyboard() && row("keyboard", t("table.keys"), openKeys),
        mode !== "family" &&
          may.includes("delete") &&
          row("bin", t("delete.game"), () => deleteTable(session)),
      ),
      // A family sets this for everybody, with the table's other settings.
      mode !== "family" &&
        may.includes("settings") &&
        toggle(t("table.aids"), !gone.hidden, setAids, t("table.aidsHint")),
      extras,
    ],
  });
}

/** @param {Playing} state */
function openLastSheet(state) {
  openSheet({ title: t("table.lastSheet"), body: [scoreSheet(state), smallPrint(state)] });
}

function openKeys() {
  const rows = Object.entries(KEYS).map(([name, keys]) => [
    h("dt", {}, h("kbd", {}, keys)),
    h("dd", {}, t(`table.keys.${name}`)),
  ]);
  openSheet({ title: t("table.keys"), body: h("dl.keys", {}, rows) });
}

/** The cards taken so far in this deal, by suit. @param {Playing} state */
function openCardsGone({ view }) {
  const gone = view.captured.flat().sort((a, b) => rankOf(a) - rankOf(b));
  const suits = [..."SHDC"].map((suit) => gone.filter((code) => code.endsWith(suit)));
  const rows = suits.map((cards) =>
    h(
      "span",
      {},
      cards.map((code) => card(code)),
    ),
  );
  openSheet({
    title: t("table.cardsGone"),
    body: gone.length ? h("div.spread.gone", {}, rows) : h("p", {}, t("table.noneGone")),
  });
}
