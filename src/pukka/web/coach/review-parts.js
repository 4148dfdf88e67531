// What a game's overview and its replay both show.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { ApiError } from "../lib/http.js";
import { loadMessages, t } from "../lib/i18n.js";
import { openShare } from "../lib/share.js";
import { seatName } from "../table/scene.js";
import { coach } from "./api.js";
import { lineChart } from "./chart.js";
import { estimate, signed } from "./words.js";

/** @import { Scene } from "../table/scene.js" */
/** @import { Game, Study, Summary } from "./api.js" */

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

/** Luck against skill, in a few sentences. @param {Game} game @param {number} seat @param {Summary} summary */
export function luckAndSkill(game, seat, summary) {
  const whose = seat === game.you ? "you" : "other";
  const values = {
    name: nameOf(game, seat),
    scored: summary.scored,
    expert: estimate(summary.expert),
    conceded: estimate(summary.conceded),
    usual: estimate(summary.expert_conceded),
    count: summary.mistakes,
    cost: estimate(summary.mistakes_cost),
  };
  const people = game.seats.some(({ bot }, other) => !bot && other !== seat);
  // Where sweeps score, one can outscore the expert and still do worse.
  const ahead = summary.scored - summary.expert;
  const misleads = ahead * (ahead - summary.conceded + summary.expert_conceded) < 0;
  const sentences = [
    "scored",
    people ? "amongExperts" : "expert",
    ...(misleads ? ["conceded"] : []),
    summary.mistakes ? "cost" : "clean",
  ];
  return sentences.map((name) => t(`review.${whose}.${name}`, values)).join(" ");
}

/** @param {number} done @param {number} total */
export const progressBar = (done, total) =>
  h("label.working", {}, t("review.working"), h("progress", { value: done, max: total }));

/**
 * The lead that the seat could expect at each of its turns. A mistake is a drop; the rest is luck.
 * @param {Study} study @param {number} side
 */
export function leadChart({ decisions, points, moves, done, total }, side) {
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

/** @param {string} title @param {string} path */
export function openLink(title, path) {
  return openShare({ title, path });
}
