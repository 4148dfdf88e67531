// A finished deal's score, line by line, with the cards that earned it.

import { card } from "../art/card.js";
import { button } from "../lib/controls.js";
import { h, loadStyles } from "../lib/dom.js";
import { hasServer } from "../lib/host.js";
import { inTurn } from "../lib/modules.js";
import { facesOf } from "./pieces.js";
import { remarksOn } from "./result.js";
import { sideName, sidesOf } from "./scene.js";
import { lastDeal } from "./standing.js";
import { wordsOf } from "./words.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { LineData } from "#answers" */
/** @import { Scene, Sheet } from "./scene.js" */
/** @import { Playing } from "./session.js" */

await loadStyles("table-sheet");

/** The last deal's sheet, with what its numbers do not say. @param {Scene} scene */
export function scoreSheet(scene) {
  const sheet = scene.view.previous_deal;
  if (!sheet) return null;
  const { baazi, lastSweep, lastTake } = remarksOn(scene, sheet);
  return [
    scoreTable(scene, sheet),
    baazi && h("p.baazi", {}, baazi),
    lastSweep && h("p.footnote", {}, lastSweep),
    lastTake && h("p.footnote", {}, lastTake, inARow(sheet.leftovers)),
  ];
}

/** What few players want, folded away under the sheet. @param {Playing} state @param {Child} [more] */
export function smallPrint(state, more) {
  const t = wordsOf(state);
  async function check() {
    const { shuffleCheck } = await inTurn(() => import("../family/shuffle-check.js"));
    await shuffleCheck(state, lastDeal(state));
  }
  // With no server, nobody else has shuffled.
  const checking =
    hasServer &&
    state.may.includes("check_shuffle") &&
    button(t("table.checkShuffle"), check, { icon: "check" });
  if (!checking && !more) return null;
  const buttons = h("div.afterwards", {}, more, checking);
  const ontoggle = () => buttons.scrollIntoView({ block: "nearest" });
  return h("details.small-print", { ontoggle }, h("summary", {}, t("table.more")), buttons);
}

/** @param {Scene} scene @param {Sheet} sheet */
function scoreTable(scene, sheet) {
  const t = wordsOf(scene);
  const sides = sidesOf(scene);
  let rows = 0;
  /** @param {string} title @param {(side: number) => Child} cell */
  const row = (title, cell) =>
    h(
      "tr",
      { vars: { "--row": rows++ } },
      h("th", { scope: "row" }, title),
      sides.map((side, team) => h("td", { dataset: { team } }, cell(side))),
    );
  const heads = sides.map((side, team) => {
    const title = h("span.side", {}, facesOf(scene, side), h("span", {}, sideName(scene, side)));
    return h("th", { scope: "col", dataset: { team } }, title);
  });
  /** @param {number[]} numbers */
  const figures = (numbers) => (/** @type {number} */ side) => h("b", {}, numbers[side]);
  return h(
    "table.score-sheet",
    { dataset: { sides: sides.length } },
    h("thead", {}, h("tr", {}, h("td"), heads)),
    h(
      "tbody",
      {},
      sheet.lines.map((line) =>
        row(t(`table.item.${line.item}`), (side) => earned(scene, line, side)),
      ),
    ),
    h(
      "tfoot",
      {},
      row(t("table.thisDeal"), figures(sheet.points)),
      row(t("table.total"), figures(sheet.totals)),
      Number(scene.rules.options.baazis) > 1 && row(t("table.baazis"), figures(scene.view.baazis)),
    ),
  );
}

/** @param {Scene} scene @param {LineData} line @param {number} side */
function earned(scene, { item, points, counts, cards }, side) {
  const kind = scene.rules.scoring.find((prize) => prize.item === item)?.kind;
  // Where the count decides, it is shown; two dozen cards would say less.
  const raced = kind === "most" || kind === "best";
  const swept = item === "sweeps" && counts[side] > 0;
  const count = raced ? `table.count.${item}` : swept && "table.sweeps";
  return h(
    "div.earned",
    { dataset: { points: points[side] } },
    h("b", {}, points[side]),
    (kind === "each" || kind === "best") && cards[side].length > 0 && inARow(cards[side]),
    count && h("small", {}, wordsOf(scene)(count, { count: counts[side] })),
  );
}

/** @param {string[]} cards */
const inARow = (cards) =>
  h(
    "span.small-cards",
    {},
    cards.map((code) => card(code)),
  );
