// Entering one deal on the score pad: a side's scoring cards, its counts, and everybody's sweeps.

import { card } from "../art/card.js";
import { icon } from "../art/icons.js";
import { button, field, segmented } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { ApiError } from "../lib/http.js";
import { announce, openSheet } from "../lib/sheet.js";
import { cardName, explain } from "../lib/words.js";
import { facesOf } from "../table/pieces.js";
import { sideName, sidesOf } from "../table/scene.js";
import { wordsOf } from "../table/words.js";
import { count, keep } from "./kept.js";
import { sweepRows } from "./pad-sweeps.js";

/** @import { CountedPad, PadSide } from "#answers" */
/** @import { Scene } from "../table/scene.js" */
/** @import { Draft, Pad } from "./kept.js" */

/**
 * @param {Pad} pad @param {CountedPad} counted @param {Scene} scene
 * @param {Draft} draft Changed in place, and kept through a reload until the sheet is closed.
 * @param {(deal: PadSide[]) => Promise<void>} onSave
 */
export function enterDeal(pad, { form, rules, deals }, scene, draft, onSave) {
  const t = wordsOf(scene);
  const { deal } = draft;
  const sides = sidesOf(scene);
  const told = () => sides.filter((side) => deal[side].cards);
  let [tapping] = told();
  let asked = 0;
  const counts = h("div.pad-counts");
  const rest = h("small.muted");
  const points = h("output.pad-preview");
  const problem = h("p.pad-problem", { role: "alert" });

  const cards = form.cards.map((code) => {
    const onclick = () => {
      const had = deal[tapping].cards?.includes(code);
      for (const side of deal) side.cards &&= side.cards.filter((each) => each !== code);
      if (!had) deal[tapping].cards?.push(code);
      changed();
    };
    const props = { type: "button", "aria-label": cardName(code), "data-repeats": true, onclick };
    return h("button", props, card(code), icon("check"));
  });

  /** Of two sides either may be the one that is counted, and what was tapped goes with the choice.
   * @param {number} side */
  function choose(side) {
    if (!deal[side].cards) {
      const [from, to] = [deal[tapping], deal[side]];
      deal[side] = { ...from, sweeps: to.sweeps };
      deal[tapping] = { ...to, sweeps: from.sweeps };
    }
    tapping = side;
    drawCounts();
    changed();
  }

  function drawCounts() {
    const rows = told().map((side) =>
      h(
        "div",
        { role: "group", "aria-label": sideName(scene, side), dataset: { side } },
        h("span.side", {}, facesOf(scene, side)),
        form.counts.map((item) => field(t(`pad.count.${item}`), countInput(side, item))),
      ),
    );
    fill(counts, form.counts.length > 0 && rows);
    const other = deal.findIndex((side) => !side.cards);
    fill(rest, t("pad.rest", { name: sideName(scene, other) }));
  }

  /** @param {number} side @param {string} item */
  function countInput(side, item) {
    const value = deal[side].counts[item];
    const input = h("input.input", { inputmode: "numeric", maxlength: 2, name: item, value });
    input.addEventListener("input", () => {
      if (/^\d+$/.test(input.value.trim())) deal[side].counts[item] = Number(input.value);
      else delete deal[side].counts[item];
      changed();
    });
    return input;
  }

  async function changed() {
    keep({ draft });
    for (const [index, element] of cards.entries()) {
      const side = deal.findIndex(({ cards }) => cards?.includes(form.cards[index]));
      element.ariaPressed = String(side === tapping);
      element.dataset.team = side < 0 ? "" : String(side);
    }
    fill(problem);
    for (const input of counts.querySelectorAll("input")) input.removeAttribute("aria-invalid");
    // A deal that is half entered is not yet wrong, so only saving it says what is.
    const mine = ++asked;
    const answer = await count({ ...pad, deals: [deal] }).catch(() => null);
    if (mine !== asked) return;
    const figures = sides.map((side) =>
      h(
        "span",
        { dataset: { team: side } },
        h("span.side", {}, facesOf(scene, side)),
        h("span.sr-only", {}, sideName(scene, side)),
        h("b", {}, answer?.deals[0].points[side] ?? "–"),
      ),
    );
    fill(points, figures);
  }

  async function save() {
    try {
      await onSave(deal);
    } catch (error) {
      return refuse(error);
    }
    const said = points.textContent ?? "";
    sheet.close();
    announce(said);
  }

  /** @param {unknown} error */
  function refuse(error) {
    const { side, item } = error instanceof ApiError ? error.details : {};
    const about = [side >= 0 && sideName(scene, side), item && t(`pad.count.${item}`)];
    const title = about.filter(Boolean).join(" · ");
    fill(problem, title && h("b", {}, title), explain(error, rules.family));
    const input = counts.querySelector(`[data-side="${side}"] [name="${item}"]`);
    input?.setAttribute("aria-invalid", "true");
    input?.scrollIntoView({ block: "nearest" });
  }

  /** @type {[number, string][]} */
  const choices = (sides.length > 2 ? told() : sides).map((side) => [side, sideName(scene, side)]);
  // A few cards make one row, and a pack of forty has two rows to a suit.
  const vars = { "--across": cards.length < 8 ? cards.length : cards.length % 5 ? 6 : 5 };
  const last = deals.at(-1);
  const next = !last || last.over ? 1 : last.number + 1;
  const sheet = openSheet({
    title: t("table.dealScore", { deal: draft.index === null ? next : deals[draft.index].number }),
    body: [
      segmented(t("pad.whose"), choices, tapping, choose),
      h("div.pad-cards", { role: "group", "aria-label": t("pad.cards"), vars }, cards),
      counts,
      rest,
      form.sweeps.length > 0 && sweepRows(scene, form.sweeps, deal, changed),
    ],
    actions: [problem, points, button(t("pad.save"), save, { kind: "primary" })],
    onClose: () => keep({ draft: null }),
  });
  sheet.element.classList.add("pad-entry");
  drawCounts();
  changed();
}
