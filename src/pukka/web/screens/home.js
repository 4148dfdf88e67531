// The home screen: the two main games one tap from a deal, and a way to everything else.

import { icon } from "../art/icons.js";
import { actionRow, button, iconButton, rows } from "../lib/controls.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { LANGUAGES, language, loadMessages, t } from "../lib/i18n.js";
import { section } from "../lib/page.js";
import { profile } from "../lib/profile.js";
import { change } from "../lib/settings.js";
import { levelName, presetName } from "../lib/words.js";
import { emblem, fan } from "./emblems.js";
import { resumeList } from "./resume.js";
import { setUpFor, startSolo } from "./start.js";

await Promise.all([loadMessages("home", "setup"), loadStyles("screens"), loadStyles("home")]);

const SETTLED_MS = 800;
const MAIN_GAMES = { cassino: ["2S", "AH", "10D"], seep: ["JC", "QH", "KS"] };
const MORE_GAMES = ["seep-baazi", "cassino-21", "cassino-royal", "scopone", "scopa"];
const LEARNING = { lessons: "book", puzzles: "puzzle", daily: "calendar", progress: "chart" };

/** @param {HTMLElement} root */
export function mount(root) {
  const tiles = Object.entries(MAIN_GAMES).map(([preset, cards]) => gameTile(preset, cards));
  const learning = Object.entries(LEARNING).map(([name, picture]) =>
    h("a.btn.shortcut", { href: `#/${name}` }, icon(picture), t(`home.${name}`)),
  );
  const more = MORE_GAMES.map((preset) =>
    h("a.btn.shortcut", { href: `#/new/${preset}` }, emblem(preset), presetName(preset)),
  );
  const isNew = profile().tables.length + profile().bests.length === 0;
  const yours = rows(
    isNew && actionRow("book", t("home.new"), t("home.new.note"), "/lessons"),
    actionRow("users", t("home.family"), t("home.family.note"), "/new-table"),
    actionRow("list", t("home.cards"), t("home.cards.note"), "/rules-cards"),
    !isNew && actionRow("trophy", t("home.history"), t("home.history.note"), "/history"),
  );
  fill(
    root,
    h(
      "div.home",
      {},
      masthead(),
      h("div.home-games", {}, tiles),
      h("div.home-yours", {}, resumeList(), yours),
      section(t("home.improve"), h("div.shortcuts", {}, learning)),
      section(t("home.more"), h("div.shortcuts", {}, more)),
    ),
  );
  // The table's code comes while the player is choosing. If that fails, opening a table says so.
  const fetching = setTimeout(() => import("../table/index.js").catch(() => {}), SETTLED_MS);
  return () => clearTimeout(fetching);
}

function masthead() {
  const others = Object.entries(LANGUAGES)
    .filter(([lang]) => lang !== language())
    .map(([lang, name]) =>
      button(h("span", { lang }, name), () => change("language", lang), { kind: "quiet" }),
    );
  const openSettings = async () => (await import("./settings.js")).openSettings();
  return h(
    "header.masthead",
    {},
    h("h1", {}, h("img", { src: "art/icon.svg", alt: "" }), t("home.name")),
    h("p", {}, t("home.motto")),
    others,
    iconButton("settings", t("common.settings"), openSettings),
  );
}

/**
 * @param {string} preset
 * @param {string[]} cards
 */
function gameTile(preset, cards) {
  const { level, options } = setUpFor(preset);
  const game = t(`game.${preset}`);
  const play = button(t("home.play"), () => startSolo(preset), { kind: "primary", icon: "play" });
  play.setAttribute("aria-label", t("home.playGame", { game }));
  const best = profile().bests.find(
    (entry) => entry.rules === preset && entry.level === level && same(entry.options, options),
  )?.best;
  const setUp = {
    href: `#/new/${preset}`,
    "aria-label": t("home.setUp", { game, level: levelName(level) }),
  };
  return h(
    "section.game-tile",
    { dataset: { game: preset } },
    fan(cards),
    typeof best === "number" && h("span.chip", {}, icon("trophy"), t("home.best", { best })),
    h("h2", {}, game),
    h("p", {}, t(`home.about.${preset}`)),
    play,
    h("a.btn.quiet", setUp, icon("settings"), levelName(level)),
  );
}

/** @type {(a: object, b: object) => boolean} */
const same = (a, b) => String(Object.entries(a).sort()) === String(Object.entries(b).sort());
