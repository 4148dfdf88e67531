// The one door to learning: lessons, puzzles, the daily deal, analysis, and the rules.

import { icon } from "../art/icons.js";
import { button, entryText } from "../lib/controls.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { page, section } from "../lib/page.js";
import { fan } from "./emblems.js";
import { MAIN_GAMES } from "./game-tile.js";
import { openHowToPlay } from "./how-to-play.js";
import { setUpFor } from "./set-up.js";

await Promise.all([loadMessages("home"), loadStyles("screens"), loadStyles("learn")]);

const WAYS = {
  lessons: ["4C", "5D", "9S"],
  puzzles: ["AS", null, "10D"],
  daily: [null, null, "KH"],
  "set-up": ["7H", "QS", null],
};

/** @param {HTMLElement} root */
export function mount(root) {
  const ways = Object.entries(WAYS).map(([name, cards]) =>
    h(
      "a.entry.way",
      { href: `#/${name}` },
      fan(cards),
      entryText(t(`learn.${name}`), t(`learn.${name}.note`)),
      icon("chevron"),
    ),
  );
  const guides = MAIN_GAMES.map((preset) =>
    button(t(`game.${preset}`), () => openHowToPlay(preset, setUpFor(preset).options), {
      icon: "help",
    }),
  );
  fill(
    root,
    page(
      t("home.learn"),
      h("div.stack.ways", {}, ways),
      section(t("common.rules"), h("div.row.even", {}, guides)),
    ),
  );
}
