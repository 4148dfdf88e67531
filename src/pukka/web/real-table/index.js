// The one door to a real table: pass and play, and the score pad.

import { icon } from "../art/icons.js";
import { entryText, rows } from "../lib/controls.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { list, loadMessages, t } from "../lib/i18n.js";
import { page } from "../lib/page.js";
import { gameName } from "../lib/words.js";
import { emblem, fan } from "../screens/emblems.js";
import { keptPad } from "./kept.js";

await Promise.all([
  loadMessages("home", "passing", "pad"),
  ...["screens", "learn"].map(loadStyles),
]);

/** @param {HTMLElement} root */
export function mount(root) {
  /** @param {string} path @param {(string | null)[]} cards @param {string} title @param {string} note */
  const way = (path, cards, title, note) =>
    h(
      "a.entry.way",
      { href: `#/real-table/${path}` },
      fan(cards),
      entryText(title, note),
      icon("chevron"),
    );
  const pad = keptPad();
  const ways = [
    way("pass", [null, "KH", null], t("passing.title"), t("passing.note")),
    way("new-pad", ["AS", "KS", "10D"], t(pad ? "pad.new" : "pad.title"), t("pad.note")),
  ];
  const resume =
    pad &&
    h(
      "a.entry",
      { href: "#/real-table/pad" },
      emblem(pad.rules),
      entryText(t("pad.title"), gameName(pad), list(pad.names)),
      h("span.chip.lit", {}, t("home.status.playing")),
    );
  fill(root, page(t("home.realTable"), resume && rows(resume), h("div.stack.ways", {}, ways)));
}
