// The settings sheet, which the home screen and the table both open.

import { avatar } from "../art/avatars.js";
import { card } from "../art/card.js";
import { icon } from "../art/icons.js";
import { actionRow, entryText, rows, segmented, toggle } from "../lib/controls.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { hasServer } from "../lib/host.js";
import { LANGUAGES, language, loadMessages, switchLanguage, t } from "../lib/i18n.js";
import { installer } from "../lib/install.js";
import { inTurn } from "../lib/modules.js";
import { change, settings } from "../lib/settings.js";
import { openSheet, toast } from "../lib/sheet.js";
import { explain } from "../lib/words.js";
import { deleteProfile } from "./deleting.js";
import { askForCode, offerTransfer } from "./transfer.js";
import { openYou, you } from "./you.js";

await Promise.all([loadMessages("settings", "archive"), loadStyles("screens")]);

const SAMPLE = { "2S": 1, QH: 0, "10D": 2, "7C": 0 };

export function openSettings() {
  /** @param {string} code */
  function chooseLanguage(code) {
    change("language", code);
    switchLanguage().then(openSettings, (error) => toast(explain(error)));
    sheet.close();
  }

  /** @type {(name: "sound" | "fourColours" | "cardPoints") => HTMLElement} */
  const flag = (name) => toggle(t(`settings.${name}`), settings[name], (on) => change(name, on));

  /** @type {[string, HTMLElement][]} */
  const languages = Object.entries(LANGUAGES).map(([lang, name]) => [
    lang,
    h("span", { lang }, name),
  ]);
  /** @type {["slow" | "normal" | "fast", string][]} */
  const speeds = [
    ["slow", t("settings.slow")],
    ["normal", t("settings.normal")],
    ["fast", t("settings.fast")],
  ];
  const sample = Object.entries(SAMPLE).map(([code, points]) => card(code, { points }));
  const install = installer();
  const moveAway = () => offerTransfer("/api/profile/transfer", "profile");
  const openArchive = async () => (await inTurn(() => import("./archive.js"))).openArchive();
  const sheet = openSheet({
    title: t("common.settings"),
    body: [
      rows(yourRow()),
      h(
        "div",
        {},
        segmented(t("settings.language"), languages, language(), chooseLanguage),
        h("small.muted", {}, t("settings.translation")),
      ),
      segmented(t("settings.speed"), speeds, settings.speed, (speed) => change("speed", speed)),
      h("div", {}, flag("sound"), flag("fourColours"), flag("cardPoints")),
      h("div.baize.sample", {}, sample),
      rows(
        install && actionRow("download", t("settings.install"), null, install),
        actionRow("download", t("archive.title"), t("archive.note"), openArchive),
        hasServer &&
          actionRow("upload", t("move.profile.title"), t("settings.move.note"), moveAway),
        hasServer && actionRow("keyboard", t("move.enter"), t("settings.enter.note"), askForCode),
        actionRow("bin", t("delete.profile"), null, deleteProfile),
      ),
    ],
  });
}

function yourRow() {
  const row = h("button.entry", { type: "button", onclick: () => openYou(draw) });
  const draw = () =>
    fill(row, avatar(you()), entryText(you().name, t("you.title")), icon("chevron"));
  draw();
  return row;
}
