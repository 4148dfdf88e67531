// Starting a score pad.

import { guarded } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { redirect } from "../lib/navigation.js";
import { page } from "../lib/page.js";
import { confirmSheet } from "../lib/sheet.js";
import { gamePicker } from "../screens/game-picker.js";
import { resolveRules } from "../screens/presets.js";
import { keep, keptPad } from "./kept.js";
import { playerRows, rememberTable, usualGame } from "./players.js";

await loadMessages("pad");

/** @param {HTMLElement} root */
export function mount(root) {
  const game = usualGame();
  const players = playerRows({ type: "radio", label: t("pad.dealsFirst"), seats: [0] });
  const picker = gamePicker(game, players.seat);

  async function start() {
    const options = (await resolveRules(game)).changed;
    const count = keptPad()?.deals.length;
    const text = t("pad.replace.text", { count });
    const question = { title: t("pad.replace.title"), text, yes: t("pad.replace") };
    if (count && !(await confirmSheet(question))) return;
    const [names, [dealer]] = [players.names(), players.chosen()];
    keep({ format: 1, rules: game.rules, options, names, dealer, deals: [], draft: null });
    rememberTable(game, players.typed());
    redirect("/real-table/pad");
  }

  const form = h(
    "form.stack.set-up",
    { onsubmit: guarded(start) },
    picker,
    players.element,
    h("div.page-foot", {}, h("button.btn.primary", {}, t("pad.start"))),
  );
  fill(root, page(t("pad.new"), form));
}
