// Choosing a game, its players and its house rules: shared by solo games and family tables.

import { icon } from "../art/icons.js";
import { actionRow, button, entryText, rows, segmented } from "../lib/controls.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { profile } from "../lib/profile.js";
import { openSheet } from "../lib/sheet.js";
import { cardOf, gameName, presetName } from "../lib/words.js";
import { emblem } from "./emblems.js";
import { openHowToPlay } from "./how-to-play.js";
import { PRESETS, presetOf } from "./presets.js";
import { ruleSwitches } from "./rule-switches.js";
import { houseRules } from "./rule-words.js";
import { setUpFor } from "./set-up.js";

/** @import { Game } from "../lib/profile.js" */
/** @import { Preset } from "./presets.js" */

await Promise.all([loadMessages("setup"), loadStyles("screens")]);

/**
 * @param {Game} game changed in place
 * @param {(players: number) => void} [onPlayers] told how many play, at first and on change
 */
export function gamePicker(game, onPlayers = () => {}) {
  let preset = presetOf(game.rules);
  const element = h("div.stack.game-picker");
  const summary = h("div");
  const players = () => Number(game.options.players ?? preset.options.players);

  function draw() {
    /** @type {[number, string][]} */
    const counts = preset.player_counts.map((count) => [count, t(`setup.players.${count}`)]);
    fill(
      element,
      summary,
      counts.length > 1 && segmented(t("setup.players"), counts, players(), choosePlayers),
    );
    drawSummary();
    onPlayers(players());
  }

  function drawSummary() {
    const { players: _chosenBelow, ...options } = game.options;
    const changes = houseRules({ ...game, options }).join(" ") || t("setup.usualRules");
    const name = gameRow(game, gameName(game), t(`setup.about.${game.rules}`), chooseGame);
    name.append(icon("chevron"));
    fill(
      summary,
      rows(
        name,
        actionRow("settings", t("setup.houseRules"), changes, changeRules),
        actionRow("help", t("common.rules"), null, () => openHowToPlay(game.rules, game.options)),
      ),
    );
  }

  /** @param {number} count */
  function choosePlayers(count) {
    game.options.players = count;
    onPlayers(count);
  }

  /** @param {number} row where the keyboard was before the summary was redrawn */
  function refocus(row) {
    summary.querySelectorAll("button")[row].focus();
  }

  function chooseGame() {
    /** @type {(chosen: Game, title: string, note: string) => HTMLElement} */
    const choice = (chosen, title, note) =>
      gameRow(chosen, title, note, () => {
        preset = presetOf(chosen.rules);
        Object.assign(game, { rules: chosen.rules, options: { ...chosen.options } });
        draw();
        sheet.close();
      });
    const saved = profile().cards.map((each) =>
      choice(each, each.name, presetName(each.rules, each.options)),
    );
    const built = PRESETS.map(({ name }) => {
      const last = setUpFor(name);
      // A card has a row of its own, so this one is the way back to the usual rules.
      const game = cardOf(last) ? { rules: name, options: {} } : last;
      return choice(game, gameName(game), t(`setup.about.${name}`));
    });
    const body = [saved.length > 0 && rows(...saved), rows(...built)];
    const sheet = openSheet({ title: t("setup.chooseGame"), body, onClose: () => refocus(0) });
  }

  function changeRules() {
    editRules(preset, game, () => {
      drawSummary();
      refocus(1);
    });
  }

  draw();
  return element;
}

/**
 * Opens the sheet of rule switches.
 * @param {Preset} preset
 * @param {Game} game changed in place
 * @param {() => void} onClose
 */
export function editRules(preset, game, onClose) {
  const form = h("form", { onsubmit: (/** @type {Event} */ event) => event.preventDefault() });
  const draw = () => fill(form, ruleSwitches(preset, game.options));
  const reset = () => {
    game.options = "players" in game.options ? { players: game.options.players } : {};
    draw();
  };
  const done = () => form.reportValidity() && sheet.close();
  draw();
  const sheet = openSheet({
    title: t("setup.houseRules"),
    body: form,
    actions: [button(t("setup.reset"), reset), button(t("setup.done"), done, { kind: "primary" })],
    onClose,
  });
}

/**
 * @param {Game} game
 * @param {string} title
 * @param {string} note
 * @param {() => unknown} onclick
 */
function gameRow(game, title, note, onclick) {
  return h("button.entry", { type: "button", onclick }, emblem(game.rules), entryText(title, note));
}
