// Setting up a game against bots: one tap further than the home screen's Play.

import { avatar } from "../art/avatars.js";
import { button, segmented } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { page } from "../lib/page.js";
import { profile } from "../lib/profile.js";
import { LEVELS, levelName } from "../lib/words.js";
import { gamePicker } from "./game-picker.js";
import { setUpFor } from "./set-up.js";
import { startSolo } from "./start.js";

/**
 * @param {HTMLElement} root
 * @param {{preset: string, card?: string}} params `card` is a saved rules card's id
 */
export function mount(root, { preset, card }) {
  const saved = profile().cards.find(({ id }) => String(id) === card);
  const setUp = { ...setUpFor(preset), ...(saved && { options: { ...saved.options } }) };
  const about = h("small.muted", { "aria-live": "polite" }, t(`setup.level.${setUp.level}`));

  const opponents = levelPicker(t("setup.opponents"), setUp.level, (level) => {
    setUp.level = level;
    about.textContent = t(`setup.level.${level}`);
  });
  const names = LEVELS.map((level) => /** @type {[string, string]} */ ([level, levelName(level)]));
  const partner = segmented(t("setup.partner"), names, setUp.partner, (level) => {
    setUp.partner = level;
  });
  const picker = gamePicker(setUp, (players) => {
    partner.hidden = players !== 4;
  });
  const play = button(t("setup.deal"), () => startSolo(setUp.rules, setUp), { kind: "primary" });
  fill(
    root,
    page(
      t("setup.title"),
      h("div.stack.set-up", {}, picker, h("div.levels", {}, opponents, about), partner),
      h("div.page-foot", {}, play),
    ),
  );
}

/**
 * @param {string} label
 * @param {string} chosen
 * @param {(level: string) => void} onChange
 */
function levelPicker(label, chosen, onChange) {
  /** @type {[string, (string | HTMLElement)[]][]} */
  const choices = LEVELS.map((level) => [level, [avatar({ bot: level }), levelName(level)]]);
  return segmented(label, choices, chosen, onChange);
}
