// Setting up pass and play.

import { guarded, segmented } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { api } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { redirect } from "../lib/navigation.js";
import { page } from "../lib/page.js";
import { LEVELS, levelName } from "../lib/words.js";
import { gamePicker } from "../screens/game-picker.js";
import { settleThrows } from "../screens/throws.js";
import { playerRows, rememberTable, usualGame } from "./players.js";

/** @param {HTMLElement} root */
export function mount(root) {
  const game = usualGame();
  let level = "casual";
  const players = playerRows({
    type: "checkbox",
    label: t("passing.bot"),
    seats: [],
    bot: () => level,
  });
  const choices = LEVELS.map((each) => /** @type {[string, string]} */ ([each, levelName(each)]));
  const levels = segmented(t("passing.level"), choices, level, (chosen) => {
    level = chosen;
    players.draw();
  });
  const onchange = () => (levels.hidden = players.chosen().length === 0);
  const picker = gamePicker(game, (count) => {
    players.seat(count);
    onchange();
  });

  async function deal() {
    const options = await settleThrows(game);
    if (!options) return;
    const bots = players.chosen();
    const seats = players.names().map((name, n) => (bots.includes(n) ? { bot: level } : { name }));
    const { id } = await api("POST", "/api/passing", { rules: game.rules, options, seats });
    rememberTable({ ...game, options }, players.typed());
    redirect(`/t/${id}`);
  }

  const form = h(
    "form.stack.set-up",
    { onsubmit: guarded(deal), onchange },
    picker,
    players.element,
    levels,
    h("div.page-foot", {}, h("button.btn.primary", {}, t("setup.deal"))),
  );
  fill(root, page(t("passing.title"), form));
}
