// The home screen: the games that await you, the two main games, and a door to everything else.

import { icon } from "../art/icons.js";
import { actionRow, button, entryText, iconButton, rows } from "../lib/controls.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { hasServer } from "../lib/host.js";
import { LANGUAGES, language, loadMessages, t } from "../lib/i18n.js";
import { inTurn } from "../lib/modules.js";
import { profile } from "../lib/profile.js";
import { change } from "../lib/settings.js";
import { presetName } from "../lib/words.js";
import { emblem } from "./emblems.js";
import { gameTile, MAIN_GAMES } from "./game-tile.js";
import { PRESETS } from "./presets.js";
import { awaitsYou, tableList } from "./resume.js";

await Promise.all([loadMessages("home", "setup"), loadStyles("screens"), loadStyles("home")]);

const SETTLED_MS = 800;

/** @param {HTMLElement} root */
export function mount(root) {
  const isNew = profile().tables.length + profile().bests.length === 0;
  const doors = rows(
    actionRow("book", t(isNew ? "home.new" : "home.learn"), t("home.learn.note"), "/learn"),
    hasServer && actionRow("users", t("home.family"), t("home.family.note"), "/new-table"),
    actionRow("phone", t("home.realTable"), t("home.realTable.note"), "/real-table"),
    actionRow("list", t("home.cards"), t("home.cards.note"), "/rules-cards"),
    actionRow("trophy", t("home.record"), t("home.record.note"), "/progress"),
  );
  fill(
    root,
    h(
      "div.home",
      {},
      masthead(isNew),
      tableList(t("home.awaiting"), awaitsYou),
      h("div.home-games", {}, MAIN_GAMES.map(gameTile)),
      h(
        "div.home-doors",
        {},
        tableList(t("home.otherTables"), (table) => !awaitsYou(table)),
        doors,
        !hasServer && h("small.muted", {}, t("home.family.needsServer")),
      ),
      moreGames(),
    ),
  );
  // The table's code comes while the player is choosing. If that fails, opening a table says so.
  const fetchTable = () => inTurn(() => import("../table/index.js")).catch(() => {});
  const fetching = setTimeout(fetchTable, SETTLED_MS);
  return () => clearTimeout(fetching);
}

/** @param {boolean} isNew a newcomer may not read this language well enough to find Settings */
function masthead(isNew) {
  const others = Object.entries(LANGUAGES)
    .filter(([lang]) => lang !== language())
    .map(([lang, name]) =>
      button(h("span", { lang }, name), () => change("language", lang), { kind: "quiet" }),
    );
  const openSettings = async () => (await inTurn(() => import("./settings.js"))).openSettings();
  return h(
    "header.masthead",
    {},
    h("h1", {}, h("img", { src: "art/icon.svg", alt: "" }), t("home.name")),
    h("p", {}, t("home.motto")),
    isNew && h("div.languages", {}, others),
    iconButton("settings", t("common.settings"), openSettings),
  );
}

function moreGames() {
  const games = PRESETS.filter(({ name }) => !MAIN_GAMES.includes(name)).map(({ name }) =>
    h(
      "a.entry",
      { href: `#/new/${name}` },
      emblem(name),
      entryText(presetName(name), t(`setup.about.${name}`)),
    ),
  );
  /** @param {Event & {target: HTMLDetailsElement}} event */
  const ontoggle = ({ target }) => target.open && target.scrollIntoView({ block: "nearest" });
  return h(
    "details.more-games",
    { ontoggle },
    h("summary", {}, t("home.more"), icon("chevron")),
    h("div", {}, games),
  );
}
