// Making a family table. Its maker takes the first seat, and the lobby fills the rest.

import { guarded } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { api } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { redirect } from "../lib/navigation.js";
import { page } from "../lib/page.js";
import { profile } from "../lib/profile.js";
import { takeSeat } from "../lib/shuffle.js";
import { gamePicker } from "../screens/game-picker.js";
import { setUpFor } from "../screens/set-up.js";
import { settleThrows } from "../screens/throws.js";
import { nameField } from "./seating.js";

/**
 * @param {HTMLElement} root
 * @param {{card?: string}} params a saved rules card's id
 */
export async function mount(root, { card }) {
  const first = profile().cards.find(({ id }) => String(id) === card) ?? setUpFor("seep");
  const game = { rules: first.rules, options: { ...first.options } };
  const mine = nameField();
  /** @type {string[]} */
  let seats = [];
  const picker = await gamePicker(game, (players) => {
    seats = Array(players).fill("human");
  });

  async function make() {
    const name = await mine.read();
    const options = name && (await settleThrows(game));
    if (!options) return;
    const wanted = { rules: game.rules, options, seats, mode: "family" };
    const table = await api("POST", "/api/tables", wanted);
    await takeSeat(table.id, 0, name, table.commitment);
    redirect(`/t/${table.id}`);
  }

  const form = h(
    "form.stack.set-up",
    { onsubmit: guarded(make) },
    h("p.muted", {}, t("family.pitch")),
    mine.element,
    picker,
    h("div.page-foot", {}, h("button.btn.primary", {}, t("family.make"))),
  );
  fill(root, page(t("family.title"), form));
}
