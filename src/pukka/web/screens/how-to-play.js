// The illustrated rules of one table. What each game's guide says is in guides.js.

import { segmented } from "../lib/controls.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { loadMessages, tFor } from "../lib/i18n.js";
import { openSheet } from "../lib/sheet.js";
import { gameName } from "../lib/words.js";
import { example, scoreRow } from "./figures.js";
import { guideFor } from "./guides.js";
import { resolveRules } from "./presets.js";
import { describeEnding } from "./rule-words.js";

/** @import { Options } from "../lib/profile.js" */
/** @import { Chapter } from "./guides.js" */

await Promise.all([loadMessages("guide"), loadStyles("screens"), loadStyles("guide")]);

/**
 * @param {string} preset
 * @param {Options} [options]
 */
export async function openHowToPlay(preset, options = {}) {
  const rules = await resolveRules({ rules: preset, options });
  const say = tFor(rules.family, rules.name);
  const { chapters, tips } = guideFor(rules);
  const values = { ...rules.options, low: rules.pile_values[0], high: rules.pile_values.at(-1) };

  /** @param {Chapter} chapter */
  function drawChapter({ title, lines, examples = [] }) {
    const sentences = lines.map((line) => line && h("li", {}, say(`guide.${line}`, values)));
    const pictures = examples.map((shown) => shown && example(shown, say));
    return h(
      "section.stack",
      {},
      h("h3", {}, say(`guide.${title}`)),
      pictures,
      h("ul", {}, sentences),
    );
  }

  /** @param {string} name */
  function drawTip(name) {
    return h("li", {}, h("h3", {}, say(`tip.${name}`)), h("p", {}, say(`tip.${name}.why`)));
  }

  /** @type {Record<string, () => HTMLElement[]>} */
  const parts = {
    rules: () => chapters.flatMap((chapter) => (chapter ? drawChapter(chapter) : [])),
    scoring: () => [
      h(
        "ul.rows",
        {},
        rules.scoring.map((prize) => scoreRow(prize, rules, say)),
      ),
      h(
        "section.stack",
        {},
        h("h3", {}, say("guide.winning")),
        h("p", {}, describeEnding(rules.family, rules.options).join(" ")),
        h(
          "p",
          {},
          say(
            rules.options.lead ? "guide.baazi" : rules.options.deals ? "guide.draw" : "guide.level",
          ),
        ),
      ),
    ],
    tips: () => [
      h(
        "ol.tips",
        {},
        tips.map((tip) => tip && drawTip(tip)),
      ),
    ],
  };
  const shown = h("div.guide", {}, parts.rules());
  /** @type {[string, string][]} */
  const tabs = Object.keys(parts).map((name) => [name, say(`guide.tab.${name}`)]);
  const chooser = segmented(say("common.rules"), tabs, "rules", (name) => {
    fill(shown, parts[name]());
    shown.parentElement?.scrollTo(0, 0);
  });
  chooser.classList.add("tabs");
  openSheet({
    title: gameName({ rules: preset, options: rules.changed }),
    body: [chooser, shown],
    wide: true,
  });
}
