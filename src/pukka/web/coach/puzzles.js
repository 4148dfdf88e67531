// The next puzzle of each game, and the player's own mistakes to try again.

import { icon } from "../art/icons.js";
import { entryText, rows, segmented } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { page, section } from "../lib/page.js";
import { recall, remember } from "../lib/settings.js";
import { levelName } from "../lib/words.js";
import { emblem } from "../screens/emblems.js";
import { MAIN_GAMES } from "../screens/game-tile.js";
import { coach } from "./api.js";
import { gameOf } from "./daily.js";
import "./words.js";

/** @import { ListedMistake as Mistake, ListedPuzzle as Puzzle } from "#answers" */

const GRADES = ["casual", "strong", "expert"];

export const listPuzzles = () => coach("GET", "/puzzles");

/** Where a puzzle or a mistake is played. @param {Puzzle | Mistake} listed */
export const pathOf = ({ address }) => `/${address.replace("move", "retry").replaceAll(".", "/")}`;

/** @param {HTMLElement} root */
export async function mount(root) {
  const { puzzles, mistakes } = await listPuzzles();
  const others = [...new Set(puzzles.map(({ rules }) => rules))].filter(
    (preset) => !MAIN_GAMES.includes(preset),
  );
  /** @param {string} preset */
  const of = (preset) => puzzles.filter(({ rules }) => rules === preset);
  const main = h("div.stack");

  /** @param {string} grade */
  function show(grade) {
    remember("puzzles", grade);
    const sets = MAIN_GAMES.map((preset) => of(preset).filter(({ level }) => level === grade));
    const about = h("small.muted", {}, t("puzzles.grade", { level: levelName(grade) }));
    fill(main, about, rows(...sets.map(nextOf)));
  }

  const grade = GRADES.find((each) => each === recall("puzzles", null)) ?? GRADES[0];
  /** @type {[string, string][]} */
  const grades = GRADES.map((each) => [each, levelName(each)]);
  fill(
    root,
    page(
      t("puzzles.title"),
      h("div.stack", {}, segmented(t("puzzles.howHard"), grades, grade, show), main),
      section(t("puzzles.mistakes"), ownMistakes(mistakes)),
      h("details", {}, h("summary", {}, t("daily.more")), rows(...others.map(of).map(nextOf))),
    ),
  );
  show(grade);
}

/** A row that leads to the first that is unsolved. @param {Puzzle[]} set */
function nextOf(set) {
  const left = set.filter(({ solved }) => !solved);
  const next = left[0] ?? set[0];
  if (!next) return null;
  const count = t("puzzles.solved", { count: set.length - left.length, total: set.length });
  return h(
    "a.entry",
    { href: `#${pathOf(next)}` },
    emblem(next.rules),
    entryText(gameOf(next.rules), count),
    h(
      "span.chip",
      { class: left.length > 0 && "lit" },
      t(left.length ? "coach.next" : "coach.done"),
    ),
  );
}

/** @param {Mistake[]} mistakes */
function ownMistakes(mistakes) {
  const open = mistakes.filter(({ solved }) => !solved);
  if (!open.length) {
    return h("p.panel", {}, t(mistakes.length ? "puzzles.allMended" : "puzzles.noMistakes"));
  }
  const text = entryText(t("puzzles.toMend", { count: open.length }));
  return rows(h("a.entry", { href: `#${pathOf(open[0])}` }, icon("undo"), text, icon("chevron")));
}
