// Who is round the table, and what they play: shared by pass and play and the score pad.

import { avatarAt, botName } from "../art/avatars.js";
import { icon } from "../art/icons.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { profile } from "../lib/profile.js";
import { recall, remember } from "../lib/settings.js";
import { levelName } from "../lib/words.js";
import { setUpFor } from "../screens/set-up.js";

/** @import { Game } from "../lib/profile.js" */

await Promise.all([loadMessages("passing"), ...["table-board", "real-table"].map(loadStyles)]);

const LONGEST_NAME = 40;
const IN_PAIRS = 4;

/** The game that was last set up here, or else a rules card, or the last one played. @returns {Game} */
export function usualGame() {
  const { cards, tables, bests } = profile();
  const known = [...cards, ...tables, ...bests][0] ?? setUpFor("seep-baazi");
  const { rules, options } = recall("realTable.game", known);
  return { rules, options: { ...options } };
}

/** @param {Game} game @param {string[]} names As they were typed. */
export function rememberTable({ rules, options }, names) {
  remember("realTable.game", { rules, options });
  remember("realTable.names", names);
}

/** The phone's owner keeps their own face. @param {string} name */
export const sitter = (name) => ({ name, face: name === profile().name ? profile().face : null });

/**
 * A row for each seat, in the order of play: a face, a name, and one choice about that seat.
 * @param {object} choice
 * @param {"checkbox" | "radio"} choice.type
 * @param {string} choice.label
 * @param {number[]} choice.seats Those that are chosen at first.
 * @param {() => string} [choice.bot] The level, if a chosen seat is a bot's.
 * @param {string[]} [typed]
 */
export function playerRows(choice, typed = recall("realTable.names", [profile().name ?? ""])) {
  const list = h("ol", { oninput: () => draw() });
  const note = h("small.muted");
  const seats = Array.from({ length: IN_PAIRS }, (_, seat) => {
    const placeholder = t("players.nth", { number: seat + 1 });
    const name = h("input.input", {
      "aria-label": placeholder,
      placeholder,
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      autocapitalize: "words",
      enterkeyhint: "next",
      value: typed[seat],
      onkeydown: (/** @type {KeyboardEvent} */ event) =>
        event.key === "Enter" && onward(event, seat),
    });
    const chosen = h("input", {
      type: choice.type,
      name: "seat",
      "aria-label": `${placeholder}: ${choice.label}`,
      checked: choice.seats.includes(seat),
    });
    const face = h("span");
    const bot = h("span.bot");
    const pill = h(
      "label.pill",
      {},
      chosen,
      h("span", {}, choice.bot && icon("bot"), choice.label),
    );
    return { name, chosen, face, bot, row: h("li", {}, face, name, bot, pill) };
  });
  let count = 0;

  const present = () => seats.slice(0, count);
  const names = () => present().map(({ name }) => name.value.trim() || name.placeholder);

  /** A phone's Enter key must not start the game with names still to give.
   * @param {Event} event @param {number} seat */
  function onward(event, seat) {
    event.preventDefault();
    const next = present().find(({ name }, later) => later > seat && !name.hidden);
    if (next) next.name.focus();
    else seats[seat].name.blur();
  }

  function draw() {
    const players = names().map((name, seat) => ({
      ...sitter(name),
      bot: seats[seat].chosen.checked ? choice.bot?.() : null,
    }));
    for (const [seat, { name, face, bot }] of present().entries()) {
      const avatar = avatarAt(players, seat);
      avatar.dataset.team = String(count === IN_PAIRS ? seat % 2 : seat);
      fill(face, avatar);
      const level = players[seat].bot;
      name.hidden = Boolean(level);
      fill(bot, level && `${botName(level, seat)} · ${levelName(level)}`);
    }
  }

  return {
    element: h("fieldset.players", {}, h("legend", {}, t("players.title"), note), list),
    names,
    draw,
    typed: () => seats.map(({ name }) => name.value.trim()),
    chosen: () => present().flatMap(({ chosen }, seat) => (chosen.checked ? seat : [])),

    /** @param {number} players */
    seat(players) {
      count = players;
      fill(
        list,
        present().map(({ row }) => row),
      );
      if (choice.type === "radio" && !present().some(({ chosen }) => chosen.checked)) {
        seats[0].chosen.checked = true;
      }
      fill(note, count === IN_PAIRS && t("players.pairs"));
      draw();
    },
  };
}
