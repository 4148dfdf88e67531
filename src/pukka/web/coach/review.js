// The review of a game: luck against skill, then each deal's course and mistakes.

import { icon } from "../art/icons.js";
import { button, rows, segmented } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { t } from "../lib/i18n.js";
import { redirect } from "../lib/navigation.js";
import { page, section } from "../lib/page.js";
import { explain, presetName, scoreLine } from "../lib/words.js";
import { coach, study } from "./api.js";
import {
  leadChart,
  loadGame,
  lockedOut,
  luckAndSkill,
  nameOf,
  openLink,
  progressBar,
} from "./review-parts.js";
import { badge, estimate, moveLine } from "./words.js";

/** @import { Decision, Game, Studied, Summary } from "./api.js" */

/**
 * @param {HTMLElement} root
 * @param {{game: string, seat?: string} | {table: string, match: string}} params
 */
export async function mount(root, params) {
  if ("table" in params) {
    const { id } = await coach("POST", "/games", { table: params.table, match: +params.match });
    return redirect(`/game/${id}`);
  }
  try {
    const { game, seat } = await loadGame(params.game, params.seat);
    return overview(root, game, seat);
  } catch (error) {
    fill(root, page(t("review.title"), lockedOut(error)));
  }
}

/** @param {HTMLElement} root @param {Game} game @param {number} seat */
function overview(root, game, seat) {
  const leaving = new AbortController();
  const headline = h("div.panel.paper.stack.headline", { role: "status" });
  const deals = game.deals.map((_, index) => ({ number: index + 1, body: h("div.stack") }));
  // In the middle of a match, the deal just played is the one that matters.
  if (game.table) deals.reverse();

  async function work() {
    fill(headline, progressBar(0, 1));
    try {
      for (const [place, deal] of deals.entries()) {
        /** @param {Studied} progress */
        const show = (progress) => {
          const { study: soFar, overall } = progress;
          fill(deal.body, dealReport(game, seat, deal.number, progress));
          const bar = progressBar(place + soFar.done / soFar.total, deals.length);
          fill(headline, overall ? figures(game, seat, overall) : bar);
        };
        await study(game.id, deal.number, seat, show, leaving.signal);
      }
    } catch (error) {
      if (leaving.signal.aborted) return;
      fill(headline, h("p", {}, explain(error)), button(t("common.retry"), work));
    }
  }

  /** @type {[number, string][]} */
  const seats = game.seats.map((_, other) => [other, nameOf(game, other)]);
  const path = (/** @type {number} */ other) => `/game/${game.id}?seat=${other}`;
  const record = () =>
    download(
      `/api/coach/games/${game.id}/record`,
      `${game.rules.name}-${game.id.slice(0, 6)}.json`,
    );
  const title = (/** @type {number} */ deal) =>
    `${t("review.deal", { deal })} · ${scoreLine({ seat, scores: game.deals[deal - 1] })}`;
  fill(
    root,
    page(
      `${t("review.title")} · ${presetName(game.rules.name, game.rules.changed)}`,
      headline,
      deals.map((deal) => section(title(deal.number), deal.body)),
      h(
        "div.seat-picker",
        {},
        segmented(t("review.whose"), seats, seat, (other) => redirect(path(other))),
      ),
      h(
        "div.row.even",
        {},
        button(t("review.share"), () => openLink(t("review.share"), path(seat)), { icon: "share" }),
        button(t("review.download"), record, { icon: "download" }),
      ),
      h("details.muted", {}, h("summary", {}, t("review.how")), h("p", {}, t("review.how.text"))),
      game.table &&
        h(
          "div.page-foot",
          {},
          h("a.btn.primary", { href: `#/t/${game.table}` }, t("review.resume")),
        ),
    ),
  );
  work();
  return () => leaving.abort();
}

/** @param {Game} game @param {number} seat @param {Summary} summary */
function figures(game, seat, summary) {
  const margin = estimate(summary.expert, summary.expert_error).split("±")[1]?.trim() ?? 0;
  /** @param {string} label @param {number} value */
  const figure = (label, value) => h("span.figure", {}, estimate(value), h("small", {}, label));
  return [
    h(
      "div.figures",
      { "aria-hidden": true },
      figure(nameOf(game, seat), summary.scored),
      figure(t("review.expert", { margin }), summary.expert),
      figure(t("review.mistakes", { count: summary.mistakes }), summary.mistakes),
    ),
    h("p", {}, luckAndSkill(game, seat, summary)),
  ];
}

/** @param {Game} game @param {number} seat @param {number} deal @param {Studied} progress */
function dealReport(game, seat, deal, { study: soFar, summary }) {
  const href = (/** @type {number} */ move) => `#/game/${game.id}/${deal}/${move}?seat=${seat}`;
  /** @param {Decision} decision */
  const row = ({ number: move, move: text, cost, error }) =>
    h(
      "a.entry",
      { href: href(move) },
      h(
        "span.entry-text",
        {},
        h("small", {}, t("review.move", { move })),
        moveLine({ rules: game.rules, piles: [] }, text),
      ),
      badge(`−${estimate(cost, error)}`, "bad"),
    );
  const mistakes = soFar.decisions.filter(({ mistake }) => mistake);
  const start = h(
    "a.entry",
    { href: href(1) },
    icon("play"),
    h("b.entry-text", {}, t("review.stepThrough")),
    icon("chevron"),
  );
  const side = seat % game.rules.sides;
  return [
    h(
      "figure.panel.stack",
      {},
      h("figcaption.muted", {}, t("review.chart")),
      leadChart(soFar, side),
      summary && game.deals.length > 1 && h("p", {}, luckAndSkill(game, seat, summary)),
    ),
    // Links come last, so that none moves under a finger or loses the focus while the rest grows.
    summary && rows(start, ...mistakes.map(row)),
  ];
}
