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
import { rankOf } from "./notation.js";
import { scoreTable } from "./score-sheet.js";
import { isChallenge } from "./session.js";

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
export async function openRules({ rules }) {
  const { openHowToPlay } = await inTurn(() => import("../screens/how-to-play.js"));
  await openHowToPlay(rules.name, rules.changed);
}

/** @param {Session} session @param {() => Promise<void>} undo @param {HTMLElement[]} extras */
export function openMenu(session, undo, extras) {
  const state = /** @type {Playing} */ (session.state);
  const { previous_deal: last } = state.view;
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
        state.can_undo && row("undo", t(state.solo ? "table.undo" : "table.takeBack"), undo),
        last &&
          row("list", t("table.lastSheet"), () =>
            openSheet({ title: t("table.lastSheet"), body: scoreTable(state, last) }),
          ),
        gone,
        row("settings", t("common.settings"), async () =>
          (await inTurn(() => import("../screens/settings.js"))).openSettings(),
        ),
        state.solo &&
          state.you.host &&
          !state.tag &&
          row("users", t("table.invite"), async () =>
            (await inTurn(() => import("../family/people.js"))).openPeople(session),
          ),
        row("keyboard", t("table.keys"), openKeys),
      ),
      state.solo &&
        state.you.host &&
        !isChallenge(state) &&
        toggle(t("table.aids"), !gone.hidden, setAids, t("table.aidsHint")),
      extras,
    ],
  });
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
