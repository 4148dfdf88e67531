// What a game's overview and its replay both show.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { ApiError } from "../lib/http.js";
import { loadMessages, t } from "../lib/i18n.js";
import { seatName } from "../table/scene.js";
import { coach } from "./api.js";
import { lineChart } from "./chart.js";
import { sums } from "./sums.js";
import { signed } from "./words.js";

/** @import { Scene } from "../table/scene.js" */
/** @import { ShownGame as Game, DealStudy as Study, Summary } from "#answers" */

await loadMessages("review");

/**
 * The game, and the seat to review: the one asked for, or else one's own, or else a person's.
 * @param {string} id @param {string | undefined} asked
 */
export async function loadGame(id, asked) {
  /** @type {Game} */
  const game = await coach("GET", `/games/${id}`);
  game.seats = game.seats.map(({ name, bot }, seat) => ({
    name: bot ? null : (name ?? t("review.seat", { number: seat + 1 })),
    bot,
  }));
  const person = game.seats.findIndex(({ bot }) => !bot);
  const seat = Number(asked ?? game.you ?? Math.max(person, 0));
  if (!game.seats[seat]) throw new ApiError(404, "no_such_page");
  return { game, seat };
}

/** Stands in for a game with a challenge's cards, until that is played. @param {unknown} error */
export function lockedOut(error) {
  if (!(error instanceof ApiError && error.code === "play_it_first")) throw error;
  const href = `#/challenge/${error.details.challenge}`;
  return h(
    "div.empty",
    {},
    h("p", {}, t("error.play_it_first")),
    h("a.btn.primary", { href }, icon("play"), t("review.playFirst")),
  );
}

/** @param {Game} game @param {number} seat */
export const nameOf = (game, seat) =>
  seat === game.you
    ? t("common.you")
    : seatName(/** @type {Scene} */ (/** @type {unknown} */ (game)), seat);

/** The result as luck plus play, all in points of lead. @param {Summary} summary */
export function luckAndSkill(summary) {
  const { luck, play, lead } = sums(summary);
  /** @param {string} name @param {number} value */
  const figure = (name, value) =>
    h("span.figure", { dataset: { name } }, signed(value), h("small", {}, t(`review.${name}`)));
  return h(
    "div.figures.equation",
    {},
    figure("luck", luck),
    h("i", {}, "+"),
    figure("skill", play),
    h("i", {}, "="),
    figure("lead", lead),
  );
}

/** @param {number} done @param {number} total */
export const progressBar = (done, total) =>
  h("label.working", {}, t("review.working"), h("progress", { value: done, max: total }));

/**
 * The lead that the seat could expect at each of its turns. A mistake is a drop; the rest is luck.
 * @param {Study} study @param {number} side
 */
export function leadChart({ decisions, points: scored, moves, done, total }, side) {
  const points = /** @type {number[]} */ (scored); // the page reviews finished deals only
  const rivals = points.filter((_, other) => other !== side);
  const lead = points[side] - rivals.reduce((sum, each) => sum + each) / rivals.length;
  /** @type {[number, number][][]} */
  const drops = decisions.map(({ number: x, expected, cost }) => [
    [x, expected + cost],
    [x, expected],
  ]);
  const course = drops.flat();
  if (done === total) course.push([moves + 1, lead]);
  const mistakes = drops.filter((_, index) => decisions[index].mistake);
  return lineChart({
    label: t("review.chart.label", { from: signed(course[0]?.[1] ?? 0), to: signed(lead) }),
    across: [1, moves + 1],
    format: signed,
    lines: [
      { points: course, kind: "course" },
      ...mistakes.map((drop) => ({ points: drop, kind: "drop" })),
      ...mistakes.map((drop) => ({ points: drop.slice(1), kind: "drop", dots: true })),
    ],
  });
}
