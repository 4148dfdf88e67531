// A control for each option that a preset lets a table change.

import { segmented, toggle } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { loadMessages, tFor } from "../lib/i18n.js";
import { ENDINGS } from "./presets.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Options } from "../lib/profile.js" */
/** @import { Preset } from "./presets.js" */

await loadMessages("options");

const LARGEST = 9999;

const FEW = 3; // values, from which one is picked rather than typed

/** @type {Record<string, (number | null)[]>} options that could be any number, but seldom are */
const USUAL_CHOICES = { max_piles: [null, 2, 3] };

/** @type {Record<string, string[]>} amounts that change with another, unless set apart from it */
const FOLLOWERS = { sweep_points: ["first_sweep_points", "last_sweep_points"] };

/** @type {Record<string, Record<string, number>>} what a newly chosen ending starts at */
const USUAL = { cassino: { deals: 3, target: 21 }, seep: { deals: 3, target: 500, lead: 100 } };

/**
 * The number of players is chosen elsewhere, since it is not a house rule.
 * @param {Preset} preset
 * @param {Options} options changed in place
 */
export function ruleSwitches(preset, options) {
  const say = tFor(preset.family);
  const ways = ENDINGS.filter((way) => preset.adjustable.includes(way));
  const amounts = h("div.stack");
  const counters = new Map();

  /** @param {string} name */
  const current = (name) => (name in options ? options[name] : preset.options[name]);

  /** @type {(name: string, value: Options[string]) => void} */
  function set(name, value) {
    if (value === preset.options[name]) delete options[name];
    else options[name] = value;
  }

  /** @type {(name: string, least: number, value?: unknown) => HTMLElement} */
  function counter(name, least, value = current(name)) {
    const limits = { min: least, max: preset.choices[name]?.at(-1) ?? LARGEST, required: true };
    const input = h("input.input", { type: "number", inputmode: "numeric", value, ...limits });
    input.addEventListener("change", () => {
      if (!input.reportValidity()) return;
      const followers = (FOLLOWERS[name] ?? []).filter(
        (other) => counters.has(other) && current(other) === current(name),
      );
      for (const each of [name, ...followers]) {
        set(each, input.valueAsNumber);
        counters.get(each).value = input.value;
      }
    });
    counters.set(name, input);
    return h("label.toggle.counter", {}, h("span", {}, say(`option.${name}`)), input);
  }

  /** @param {string} name */
  function control(name) {
    const [label, value] = [say(`option.${name}`), current(name)];
    if (typeof value === "boolean") {
      return toggle(label, value, (on) => set(name, on), say(`option.${name}.hint`));
    }
    const offered = USUAL_CHOICES[name] ?? preset.choices[name];
    if (!offered || offered.length > FEW) return counter(name, 0);
    /** @type {[number | null, string][]} */
    const choices = [...new Set([...offered, value])].map((choice) => [
      choice,
      choice ? say(`option.${name}.choice`, { count: choice }) : say(`option.${name}.none`),
    ]);
    return segmented(label, choices, value, (choice) => set(name, choice));
  }

  /** @param {string} way */
  function showAmounts(way) {
    fill(amounts, counter(way, 1), way === "lead" && counter("baazis", 1, current("baazis") ?? 1));
  }

  /** @param {string} way */
  function chooseEnding(way) {
    for (const name of [...ENDINGS, "baazis"]) delete options[name];
    set(way, preset.options[way] ?? USUAL[preset.family][way]);
    showAmounts(way);
  }

  const way = ways.find((name) => options[name]) ?? ways.find(current) ?? ways[0];
  /** @type {[string, string][]} */
  const endings = ways.map((name) => [name, say(`option.ending.${name}`)]);
  const settled = ["players", "baazis", ...ENDINGS];
  /** @type {(title: string, belongs: (name: string) => boolean) => Child} */
  const group = (title, belongs) => {
    const names = preset.adjustable.filter((name) => !settled.includes(name) && belongs(name));
    return names.length > 0 && [h("h3", {}, say(title)), names.map(control)];
  };
  showAmounts(way);
  return h(
    "div.switches",
    {},
    ways.length > 1 && segmented(say("option.ending"), endings, way, chooseEnding),
    amounts,
    group("option.group.play", (name) => !name.endsWith("_points")),
    group("option.group.points", (name) => name.endsWith("_points")),
  );
}
