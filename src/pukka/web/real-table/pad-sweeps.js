// Each side's sweeps in a deal that is being entered on the score pad.

import { icon } from "../art/icons.js";
import { fill, h } from "../lib/dom.js";
import { hasMessage } from "../lib/i18n.js";
import { openSheet } from "../lib/sheet.js";
import { sideName, sidesOf } from "../table/scene.js";
import { wordsOf } from "../table/words.js";

/** @import { PadSide, SweepKind } from "#answers" */
/** @import { Scene } from "../table/scene.js" */

/**
 * @param {Scene} scene @param {SweepKind[]} kinds
 * @param {PadSide[]} deal Changed in place. @param {() => void} onChange
 */
export function sweepRows(scene, kinds, deal, onChange) {
  const t = wordsOf(scene);

  /** @param {number} side */
  function row(side) {
    const name = sideName(scene, side);
    const made = h("span.pad-made");
    const label = t("pad.sweep.add", { name });
    const more = h(
      "button.btn",
      { type: "button", "aria-label": label, onclick: () => ask(label, add) },
      icon("plus"),
      t("word.sweep"),
    );

    /** @param {string} kind */
    function add(kind) {
      deal[side].sweeps.push(kind);
      draw();
      onChange();
    }

    /** @param {string} kind @param {number} index */
    function chip(kind, index) {
      const points = kinds.find((each) => each.kind === kind)?.points;
      const onclick = () => {
        deal[side].sweeps.splice(index, 1);
        more.focus();
        draw();
        onChange();
      };
      const props = { type: "button", "aria-label": t("pad.sweep.remove", { points }), onclick };
      return h("button.btn", props, `+${points}`, icon("close"));
    }

    const draw = () => fill(made, deal[side].sweeps.map(chip));
    draw();
    const props = { role: "group", "aria-label": name, dataset: { team: side } };
    return h("div", props, h("span.pad-name", {}, name), made, more);
  }

  /** Only where sweeps differ in worth. @param {string} title @param {(kind: string) => void} onKind */
  function ask(title, onKind) {
    if (kinds.length === 1) return onKind(kinds[0].kind);
    const byCard = !hasMessage(`pad.kind.${kinds[0].kind}`);
    const answers = kinds.map(({ kind, points }) => {
      const onclick = () => {
        sheet.close();
        onKind(kind);
      };
      const text = h("b", {}, byCard ? kind : t(`pad.kind.${kind}`));
      return h("button.answer", { type: "button", onclick }, text, h("small", {}, `+${points}`));
    });
    const sheet = openSheet({
      title,
      body: [
        h("p", {}, t(byCard ? "pad.sweep.card" : "pad.sweep.when")),
        h("div.pad-kinds", { "data-ranks": byCard }, answers),
      ],
    });
  }

  return h("div.pad-sweeps", {}, sidesOf(scene).map(row));
}
