// Line charts. Lines stretch with the box, while dots and labels are HTML and keep their shape.

import { h, svg } from "../lib/dom.js";
import { number } from "../lib/i18n.js";

/**
 * @typedef {[x: number, y: number]} Point
 * @typedef {{points: Point[], kind: string, dots?: boolean}} Line `kind` is its class.
 */

/**
 * @param {object} chart
 * @param {string} chart.label What it shows, for a screen reader.
 * @param {Line[]} chart.lines
 * @param {[number, number]} chart.across The first and last x.
 * @param {number} [chart.least] The y axis reaches at least this far from zero.
 * @param {[string, string]} [chart.ends] Labels for the first and last x.
 * @param {boolean} [chart.numbered] Whether the first line's last point shows its value.
 * @param {(y: number) => string} [chart.format]
 */
export function lineChart({
  label,
  lines,
  across: [first, last],
  least = 1,
  ends,
  numbered = false,
  format = number,
}) {
  const ys = lines.flatMap(({ points }) => points.map(([, y]) => y));
  const step = roundStep(Math.max(least, ...ys) - Math.min(0, ...ys));
  const top = step * Math.ceil(Math.max(least, ...ys) / step);
  const bottom = step * Math.floor(Math.min(0, ...ys) / step);
  const atX = (/** @type {number} */ x) =>
    last > first ? (100 * (x - first)) / (last - first) : 50;
  const atY = (/** @type {number} */ y) => (100 * (top - y)) / (top - bottom);

  const levels = [...new Set([top, 0, bottom])].map((y) =>
    h("span.level", { vars: { "--y": `${atY(y)}%` }, dataset: { zero: y === 0 } }, format(y)),
  );
  const paths = lines.map(({ points, kind }) =>
    svg("polyline", { class: kind, points: points.map(([x, y]) => [atX(x), atY(y)]).join(" ") }),
  );
  const dots = lines.flatMap(({ points, kind, dots: shown }) =>
    (shown ? points : []).map(([x, y]) =>
      h("i.dot", { class: kind, vars: { "--x": `${atX(x)}%`, "--y": `${atY(y)}%` } }),
    ),
  );
  const latest = numbered && lines[0].points.at(-1);
  const figure =
    latest &&
    h(
      "b.latest",
      { vars: { "--x": `${atX(latest[0])}%`, "--y": `${atY(latest[1])}%` } },
      format(latest[1]),
    );
  const picture = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, paths);
  return h(
    "div.chart",
    { role: "img", "aria-label": label },
    h("div.plot", {}, levels, picture, dots, figure),
    ends && h("div.ends", {}, h("span", {}, ends[0]), h("span", {}, ends[1])),
  );
}

/** 1, 2 or 5 times a power of ten, about a fifth of the span. @param {number} span */
function roundStep(span) {
  const unit = 10 ** Math.floor(Math.log10(span / 5));
  return unit * ([1, 2, 5].find((times) => times * unit >= span / 5) ?? 10);
}
