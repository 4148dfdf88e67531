// Setting up a position for the analysis board, by tapping.

import { icon } from "../art/icons.js";
import { actionRow, button, field, guarded, rows } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t, tFor } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { page } from "../lib/page.js";
import { openSheet } from "../lib/sheet.js";
import { gameName } from "../lib/words.js";
import { emblem } from "../screens/emblems.js";
import { gamePicker } from "../screens/game-picker.js";
import { resolveRules } from "../screens/presets.js";
import { smallCards } from "../table/pieces.js";
import { spoken } from "../table/words.js";
import { whatIsWrong } from "./analysis.js";
import { coach } from "./api.js";
import { pickCards } from "./card-picker.js";
import { cardsIn, fromLink, readTable, toLink, writeTable } from "./position-link.js";

/** @import { PileData as Pile, Setup } from "#answers" */

/** @param {HTMLElement} root @param {Record<string, string>} params */
export async function mount(root, params) {
  const setup = fromLink(params);
  const hand = cardsIn(setup.hand);
  const { loose, piles } = readTable(setup.table);
  const taken = [0, 1, 2].map((side) => cardsIn(setup.captured[side] ?? ""));
  /** @type {any} */
  let rules = await resolveRules(setup);
  const say = (/** @type {string} */ key, values = {}) => tFor(rules.family)(key, values);
  const players = () => Number(rules.options.players);
  const [places, details] = [h("div.stack"), h("div.stack")];
  const fault = h("p.problem", { role: "alert" });

  /** @returns {Setup} */
  const current = () => ({
    ...setup,
    hand: hand.join(" "),
    table: writeTable(loose, piles),
    captured: taken.slice(0, rules.sides).map((cards) => cards.join(" ")),
  });

  /** The address keeps up, so that a reload or Back loses nothing. */
  function keep() {
    const link = `#/set-up?${toLink(current())}`;
    if (!document.querySelector("dialog[open]")) history.replaceState(history.state, "", link);
    fill(fault);
  }

  /** @param {string} title @param {string[]} cards @param {() => void} [onChange] @param {Node} [more] */
  function pick(title, cards, onChange = () => {}, more) {
    const others = [
      hand,
      loose,
      ...piles.map((pile) => pile.cards),
      ...taken.slice(0, rules.sides),
    ];
    const elsewhere = others.filter((each) => each !== cards).flat();
    pickCards({ title, ranks: rules.ranks, cards, elsewhere, more, onChange, onClose: draw });
  }

  /** @param {string} title @param {string[]} cards @param {() => void} [edit] */
  function place(title, cards, edit = () => pick(title, cards)) {
    const shown = cards.length
      ? [smallCards(cards), h("span.sr-only", {}, spoken(cards))]
      : h("small", {}, t("analysis.tapToAdd"));
    const text = h("span.entry-text", {}, h("b", {}, title), shown);
    return h("button.entry.place-row", { type: "button", onclick: edit }, text, icon("chevron"));
  }

  /** @param {Pile} pile */
  function editPile(pile) {
    const seats = Array.from({ length: players() }, (_, seat) => seat);
    const values = select(t("analysis.value"), rules.pile_values, String, pile.value, (value) => {
      pile.value = value;
    });
    const owner = select(t("analysis.owner"), seats, seatName, pile.owners[0], (seat) => {
      pile.owners = [seat];
    });
    function guessValue() {
      const total = pile.cards.reduce((sum, code) => sum + rules.values[code.slice(0, -1)], 0);
      const fits = rules.pile_values.findLast((/** @type {number} */ value) => total % value === 0);
      pile.value = fits ?? pile.value;
      values.querySelectorAll("option")[rules.pile_values.indexOf(pile.value)].selected = true;
    }
    pick(say("analysis.pile"), pile.cards, guessValue, h("div.row.even", {}, values, owner));
  }

  function addPile() {
    piles.push({ value: rules.pile_values.at(-1), cards: [], owners: [0] });
    editPile(piles[piles.length - 1]);
  }

  /** @param {number} seat */
  function seatName(seat) {
    if (seat < 2) return t(seat ? "analysis.next" : "common.you");
    return t(seat === players() - 1 ? "analysis.previous" : "analysis.partner");
  }

  /** @param {number | null} side */
  function sideName(side) {
    if (side === null) return t("analysis.unsure");
    return rules.sides > 2 ? seatName(side) : t(side ? "analysis.theirs" : "analysis.ours");
  }

  function chooseGame() {
    const game = { rules: setup.rules, options: { ...setup.options } };
    const change = guarded(async () => {
      rules = await resolveRules(game);
      Object.assign(setup, game, { turn: 0, stock: null, last_taker: null, call: null });
      draw();
    });
    const sheet = openSheet({
      title: t("coach.game"),
      body: gamePicker(game),
      actions: button(t("coach.done"), () => sheet.close(), { kind: "primary" }),
    });
    sheet.element.addEventListener("close", change);
  }

  function draw() {
    piles.splice(0, piles.length, ...piles.filter(({ cards }) => cards.length));
    const focused = [...root.querySelectorAll(".entry")].indexOf(
      /** @type {Element} */ (document.activeElement),
    );
    const sides = Array.from({ length: rules.sides }, (_, side) => side);
    const name = h("b.entry-text", {}, gameName(setup));
    const game = [emblem(setup.rules), name, icon("chevron")];
    /** @param {Pile} pile */
    const pileName = ({ value, owners }) =>
      `${say("table.pile", { value })} · ${owners.map(seatName).join(", ")}`;
    fill(
      places,
      rows(
        h("button.entry", { type: "button", onclick: chooseGame }, game),
        place(t("analysis.hand"), hand),
        place(say("analysis.table"), loose),
        ...piles.map((pile) => place(pileName(pile), pile.cards, () => editPile(pile))),
        rules.pile_values.length > 0 && actionRow("plus", say("analysis.addPile"), null, addPile),
      ),
    );
    /** @type {(name: "turn" | "stock" | "last_taker" | "call", choices: any[], show: (value: any) => string) => Node} */
    const question = (name, choices, show) =>
      select(say(`analysis.ask.${name}`), choices, show, setup[name], (value) => {
        setup[name] = value;
        keep();
      });
    const turns = Array.from({ length: players() }, (_, turn) => turn);
    /** @param {string} none */
    const orElse = (none) => (/** @type {number | null} */ value) => String(value ?? t(none));
    fill(
      details,
      rows(...sides.map((n) => place(t("analysis.taken", { side: sideName(n) }), taken[n]))),
      question("turn", turns, (n) => t(`analysis.turn.${n === players() - 1 ? "last" : n}`)),
      !rules.calls &&
        rules.stocks.length > 1 &&
        question("stock", [null, ...rules.stocks], orElse("analysis.unsure")),
      question("last_taker", [null, ...sides], sideName),
      rules.calls && question("call", [null, ...rules.pile_values], orElse("analysis.notFirst")),
    );
    /** @type {HTMLElement | undefined} */ (root.querySelectorAll(".entry")[focused])?.focus();
    keep();
  }

  async function analyse() {
    try {
      await coach("POST", "/analysis/check", { setup: current() });
      go(`/analysis?${toLink(current())}`);
    } catch (error) {
      fill(fault, whatIsWrong(error, setup));
    }
  }

  const known = setup.captured.some(Boolean) || setup.turn || setup.call || setup.stock !== null;
  const more = h("summary", {}, t("analysis.more"));
  const foot = [fault, button(t("analysis.go"), analyse, { kind: "primary" })];
  fill(
    root,
    page(
      t("analysis.title"),
      places,
      h("details", { open: Boolean(known) }, more, details),
      h("div.page-foot.set-up-foot", {}, foot),
    ),
  );
  draw();
}

/**
 * @template T
 * @param {string} label @param {T[]} choices @param {(value: T) => string} show @param {T} chosen
 * @param {(value: T) => void} onChange
 */
function select(label, choices, show, chosen, onChange) {
  const options = choices.map((each) => h("option", { selected: each === chosen }, show(each)));
  const input = h("select.input", {}, options);
  input.addEventListener("change", () => onChange(choices[input.selectedIndex]));
  return field(label, input);
}
