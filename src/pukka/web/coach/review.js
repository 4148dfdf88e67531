// The review of a game: luck against skill, then each deal's course and mistakes.

import { actionRow, button, rows, segmented } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { hasServer } from "../lib/host.js";
import { number, t } from "../lib/i18n.js";
import { redirect } from "../lib/navigation.js";
import { page, section } from "../lib/page.js";
import { openShare } from "../lib/share.js";
import { explain, gameName, scoreLine } from "../lib/words.js";
import { coach, study } from "./api.js";
import {
  leadChart,
  loadGame,
  lockedOut,
  luckAndSkill,
  nameOf,
  progressBar,
} from "./review-parts.js";
import { sums } from "./sums.js";
import { amount, badge, moveLine, sentences } from "./words.js";

/** @import { Decision, ShownGame as Game, Studied, Summary } from "#answers" */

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
  const expert = h("p");
  const deals = game.deals.map((_, index) => ({
    number: index + 1,
    ...dealReport(game, seat, index + 1),
  }));
  // In the middle of a match, the deal just played is the one that matters.
  if (game.table) deals.reverse();

  async function work() {
    fill(headline, progressBar(0, 1));
    try {
      for (const [place, deal] of deals.entries()) {
        /** @param {Studied} progress */
        const show = (progress) => {
          const { study: soFar, overall } = progress;
          deal.show(progress);
          const bar = progressBar(place + soFar.done / soFar.total, deals.length);
          fill(headline, overall ? figures(overall) : bar);
          fill(expert, overall && expertsScore(overall));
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
  const share = () => openShare({ title: t("review.share"), path: path(seat) });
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
      t("review.title"),
      h("p.muted", {}, gameName({ rules: game.rules.name, options: game.rules.changed })),
      headline,
      deals.map((deal) => section(title(deal.number), deal.element)),
      h(
        "div.seat-picker",
        {},
        segmented(t("review.whose"), seats, seat, (other) => redirect(path(other))),
      ),
      h(
        "div.row.even",
        {},
        hasServer && button(t("review.share"), share, { icon: "share" }),
        button(t("review.download"), record, { icon: "download" }),
      ),
      h(
        "details.muted",
        {},
        h("summary", {}, t("review.how")),
        h("p", {}, t("review.how.text")),
        expert,
      ),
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

/** @param {Summary} summary */
function figures(summary) {
  const [count, parts] = [summary.mistakes, sums(summary)];
  const slips = parts.slips > 0 && t("review.slips", { cost: number(parts.slips) });
  const cost = number(parts.mistakes);
  const found = count ? t("review.found", { count, cost }) : t("review.clean");
  return [luckAndSkill(summary), h("p", {}, found, " ", slips), h("small", {}, t("review.unit"))];
}

/** What the expert scores in this seat. @param {Summary} summary */
const expertsScore = ({ scored, expert, expert_error }) =>
  t("review.expert", { scored, expert: amount(expert), margin: amount(2 * expert_error) });

/** @param {Game} game @param {number} seat @param {number} deal */
function dealReport(game, seat, deal) {
  const href = (/** @type {number} */ move) => `#/game/${game.id}/${deal}/${move}?seat=${seat}`;
  const scene = /** @type {any} */ ({ rules: game.rules, piles: [], view: { piles: [] } });
  /** @param {Decision} decision */
  const row = ({ number: move, move: text, cost, reasons }) =>
    h(
      "a.entry",
      { href: href(move) },
      h(
        "span.entry-text",
        {},
        moveLine(scene, text),
        h("small", {}, sentences(scene, reasons.slice(0, 2))),
      ),
      badge(`−${amount(cost)}`, "bad"),
    );
  const chart = h("div");
  const list = rows(actionRow("play", t("review.stepThrough"), null, href(1).slice(1)));
  const caption = h("figcaption.muted", {}, t("review.chart"));
  const element = h(
    "div.stack",
    { hidden: true },
    h("figure.panel.stack", {}, caption, chart),
    list,
  );

  return {
    element,
    /** Rows are only ever added, so that none loses the focus. @param {Studied} progress */
    show({ study: soFar, summary }) {
      element.hidden = false;
      const sum = summary && game.deals.length > 1 && luckAndSkill(summary);
      fill(chart, leadChart(soFar, seat % game.rules.sides), sum);
      const fresh = soFar.decisions
        .filter(({ mistake }) => mistake)
        .slice(list.children.length - 1);
      list.append(...rows(...fresh.map(row)).children);
    },
  };
}
