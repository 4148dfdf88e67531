// One of the home screen's two main games: what Play will deal, and the Best to beat.

import { icon } from "../art/icons.js";
import { button, rows } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { profile } from "../lib/profile.js";
import { openSheet } from "../lib/sheet.js";
import { cardOf, hasHouseRules, levelName, presetName, sameRules } from "../lib/words.js";
import { fan } from "./emblems.js";
import { keepsBest } from "./presets.js";
import { tableLink } from "./resume.js";
import { setUpFor } from "./set-up.js";
import { startSolo } from "./start.js";

/** @import { SetUp } from "./set-up.js" */

/** @type {Record<string, string[]>} */
const FANS = { cassino: ["2S", "AH", "10D"], seep: ["JC", "QH", "KS"] };

export const MAIN_GAMES = Object.keys(FANS);

/** @param {string} preset */
export function gameTile(preset) {
  const setUp = setUpFor(preset);
  const [game, level] = [t(`game.${preset}`), levelName(setUp.level)];
  const play = button(t("home.play"), () => playOrAsk(preset), { kind: "primary", icon: "play" });
  play.setAttribute("aria-label", t("home.playGame", { game }));
  const best = profile().bests.find(
    (each) => each.level === setUp.level && sameRules(each, setUp),
  )?.best;
  const own = unusual(setUp).map((line) => h("span", {}, line));
  const change = { href: `#/new/${preset}`, "aria-label": t("home.setUp", { game, level }) };
  return h(
    "section.game-tile",
    { dataset: { game: preset } },
    fan(FANS[preset]),
    typeof best === "number" &&
      keepsBest(setUp) &&
      h("span.chip", {}, icon("trophy"), t("home.best", { best })),
    h("h2", {}, game),
    own.length ? h("p.own-rules", {}, own) : h("p", {}, t(`home.about.${preset}`)),
    play,
    h("a.btn.quiet", change, icon("settings"), level),
  );
}

/** What Play would deal that the tile's heading does not say. @param {SetUp} setUp */
function unusual(setUp) {
  const { rules, options } = setUp;
  const name = cardOf(setUp)?.name ?? (hasHouseRules(setUp) && t("setup.houseRules"));
  return [
    name && presetName(rules, options),
    name,
    options.players && t("home.players", { count: options.players }),
  ].filter(Boolean);
}

/** An unfinished game is never left behind without a word. @param {string} preset */
function playOrAsk(preset) {
  const unfinished = profile().tables.find(
    ({ mode, rules, status }) => mode === "solo" && rules === preset && status === "playing",
  );
  if (!unfinished) return startSolo(preset);
  openSheet({
    title: t("home.unfinished"),
    body: rows(tableLink(unfinished)),
    actions: [
      button(t("setup.title"), () => startSolo(preset)),
      button(t("home.status.playing"), () => go(`/t/${unfinished.id}`), { kind: "primary" }),
    ],
  });
}
