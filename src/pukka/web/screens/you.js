// The name and the face that a player shows at every table.

import { avatar, FACES, faceOf } from "../art/avatars.js";
import { button, field, guarded, segmented } from "../lib/controls.js";
import { h, loadStyles } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { profile, updateProfile } from "../lib/profile.js";
import { openSheet } from "../lib/sheet.js";

await Promise.all([loadMessages("settings", "setup"), loadStyles("screens")]);

const LONGEST_NAME = 40;

/** The player as a solo table shows them. */
export function you() {
  return { name: profile().name ?? t("setup.player"), face: profile().face };
}

/** @param {() => void} onSaved */
export function openYou(onSaved) {
  let face = faceOf(you());
  const name = h("input.input", {
    maxlength: LONGEST_NAME,
    autocomplete: "given-name",
    placeholder: you().name,
    value: profile().name,
  });
  /** @type {[string, HTMLElement[]][]} */
  const choices = FACES.map((each) => [
    each,
    [avatar({ face: each }), h("span.sr-only", {}, t(`face.${each}`))],
  ]);
  const faces = segmented(t("you.face"), choices, face, (chosen) => (face = chosen));
  faces.classList.add("faces");

  async function save() {
    await updateProfile("POST", "", { face, name: name.value.trim() || undefined });
    sheet.close();
    onSaved();
  }

  const sheet = openSheet({
    title: t("you.title"),
    body: [h("form", { onsubmit: guarded(save) }, field(t("you.name"), name)), faces],
    actions: button(t("setup.done"), save, { kind: "primary" }),
  });
}
