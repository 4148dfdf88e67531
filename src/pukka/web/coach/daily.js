// Today's deal of each game, challenges to send, and those already played.

import { icon } from "../art/icons.js";
import { actionRow, button, entryText, rows, segmented } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { hasServer } from "../lib/host.js";
import { date, t } from "../lib/i18n.js";
import { inTurn } from "../lib/modules.js";
import { go } from "../lib/navigation.js";
import { page, section } from "../lib/page.js";
import { openSheet } from "../lib/sheet.js";
import { LEVELS, levelName, presetName, scoreLine } from "../lib/words.js";
import { emblem } from "../screens/emblems.js";
import { MAIN_GAMES } from "../screens/game-tile.js";
import { PRESETS } from "../screens/presets.js";
import { coach } from "./api.js";
import { badge } from "./words.js";

/** @import { ListedChallenge as Challenge, Streak } from "#answers" */

const MORE_GAMES = PRESETS.map(({ name }) => name).filter((name) => !MAIN_GAMES.includes(name));

/** The day of a daily deal, which is the same date in every time zone. @param {string} day */
export const dayName = (day) => date(`${day}T12:00`);

/** A day of the player's own calendar, as "2027-01-31". @param {number} count */
export function daysAgo(count) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - count);
  return new Date(day).toISOString().slice(0, 10);
}

/** Its days, unless it has been broken. @param {Streak | null} streak */
export const running = (streak) => (streak && streak.last >= daysAgo(1) ? streak.days : 0);

/** @param {Streak | null} streak */
export function streakLine(streak) {
  const count = running(streak);
  const note = streak?.last === daysAgo(1) && t("daily.streak.keep");
  return (
    count > 0 && h("p.streak", {}, icon("star"), entryText(t("daily.streak", { count }), note))
  );
}

/** "Seep", and not "Seep to 500": a challenge is a single deal. @param {string} preset */
export const gameOf = (preset) =>
  presetName(preset, MAIN_GAMES.includes(preset) ? { deals: 1 } : {});

/** @param {HTMLElement} root */
export async function mount(root) {
  const { challenges, streak } = await coach("GET", "/challenges");
  const today = daysAgo(0);

  /** @param {string} rules */
  function todays(rules) {
    const id = `${today}-${rules}`;
    return entry(id, rules, [], challenges.find((each) => each.id === id)?.you);
  }

  const others = challenges
    .filter(({ day }) => day !== today)
    .map(({ id, rules, day, at, level, you }) =>
      entry(id, rules, day ? [t("daily.title"), dayName(day)] : [levelName(level), date(at)], you),
    );
  fill(
    root,
    page(
      t("daily.title"),
      section(
        dayName(today),
        h("p.muted", {}, t(hasServer ? "daily.about" : "daily.onTrust")),
        streakLine(streak),
        rows(...MAIN_GAMES.map(todays)),
        h("details", {}, h("summary", {}, t("daily.more")), rows(...MORE_GAMES.map(todays))),
      ),
      section(
        t("daily.challenges"),
        rows(actionRow("plus", t("daily.new"), t("daily.new.note"), make), ...others),
      ),
    ),
  );
}

/** @param {string} id @param {string} rules @param {string[]} notes @param {Challenge["you"]} [you] */
function entry(id, rules, notes, you) {
  const state = you?.scores
    ? h("b", {}, scoreLine({ seat: 0, scores: you.scores }))
    : badge(t(you ? "daily.begun" : "daily.unplayed"));
  const href = `#/challenge/${id}`;
  return h(
    "a.entry",
    { href },
    emblem(rules),
    entryText(gameOf(rules), ...notes),
    state,
    icon("chevron"),
  );
}

async function make() {
  const { gamePicker } = await inTurn(() => import("../screens/game-picker.js"));
  const { setUpFor } = await inTurn(() => import("../screens/set-up.js"));
  const game = setUpFor("cassino");
  /** @type {[string, string][]} */
  const levels = LEVELS.map((level) => [level, levelName(level)]);
  const create = async () => {
    const { rules, options, level } = game;
    go(`/challenge/${(await coach("POST", "/challenges", { rules, options, level })).id}`);
  };
  openSheet({
    title: t("daily.new"),
    body: [
      await gamePicker(game),
      segmented(t("daily.bots"), levels, game.level, (level) => (game.level = level)),
    ],
    actions: button(t("daily.create"), create, { kind: "primary" }),
  });
}
