// "How does your family play?": a few plain questions that end in a rules card.

import { button, field, guarded } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { onBack, redirect } from "../lib/navigation.js";
import { page } from "../lib/page.js";
import { fan } from "./emblems.js";
import { editRules } from "./game-picker.js";
import { presetOf, resolveRules } from "./presets.js";
import { LONGEST_NAME, rulesCard, saveCard } from "./rules-card.js";

/** @import { Game } from "../lib/profile.js" */

/**
 * @typedef {Record<string, any>} Answer options, and perhaps the preset as `rules`
 * @typedef {{name: string, cards: string, answers: Record<string, Answer>}} Question
 */

/** @type {(name: string, cards: string, option: string) => Question} */
const yesOrNo = (name, cards, option) => ({
  name,
  cards,
  answers: { yes: { [option]: true }, no: { [option]: false } },
});

/** @type {Question} */
const GAME = {
  name: "game",
  cards: "10D AH KS",
  answers: { seep: { rules: "seep" }, cassino: { rules: "cassino" } },
};

/** @type {Record<string, Question[]>} by the answer to the first question */
const QUESTIONS = {
  seep: [
    { name: "baazi", cards: "9S 10S", answers: { total: {}, lead: { rules: "seep-baazi" } } },
    yesOrNo("throws", "4H", "throw_last_resort"),
    {
      name: "seeps",
      cards: "4C 5D 9S",
      answers: {
        always: { first_sweep_points: 50, last_sweep_points: 50 },
        less: { first_sweep_points: 25, last_sweep_points: 0 },
      },
    },
    { name: "piles", cards: "9H JC KD", answers: { any: {}, two: { max_piles: 2 } } },
    yesOrNo("raiseOwn", "9C 2H JS", "raise_own"),
    { name: "ten", cards: "10D", answers: { six: {}, two: { most_cards_points: 4 } } },
  ],
  cassino: [
    {
      name: "form",
      cards: "JC QH KS",
      answers: { three: {}, target: { rules: "cassino-21" }, royal: { rules: "cassino-royal" } },
    },
    yesOrNo("multiple", "5S 3H 8D", "multiple_builds"),
    yesOrNo("raising", "6C 2D 8S", "raising"),
    yesOrNo("sums", "6H 3C 9D", "piles_in_sums"),
    { name: "sweeps", cards: "4C 5D 9S", answers: { yes: { sweep_points: 1 }, no: {} } },
  ],
};

/** @param {HTMLElement} root */
export async function mount(root) {
  /** @type {Answer[]} */
  const given = [];
  const stage = h("div.stack.question");
  /** @type {(() => void)[]} for each answer, what withdraws its claim on Back */
  const steps = [];

  /** @param {Answer} answer */
  function give(answer) {
    given.push(answer);
    steps.push(onBack(unanswer));
    return draw();
  }

  function unanswer() {
    given.pop();
    steps.pop()?.();
    return draw();
  }

  async function draw() {
    const questions = [GAME, ...(QUESTIONS[given[0]?.rules] ?? [])];
    const question = questions[given.length];
    const { rules, ...options } = Object.assign({}, ...given);
    const parts = question ? ask(question, questions.length) : await finish({ rules, options });
    fill(stage, parts);
    stage.querySelector("h2")?.focus();
  }

  /**
   * @param {Question} question
   * @param {number} total
   */
  function ask({ name, cards, answers }, total) {
    const choices = Object.entries(answers).map(([key, answer]) => {
      const onclick = guarded(() => give(answer));
      return h("button.answer.paper", { type: "button", onclick }, t(`ask.${name}.${key}`));
    });
    const step = given.length && t("ask.step", { step: given.length, total: total - 1 });
    return [
      fan(cards.split(" ")),
      h("small.muted", {}, step || t("ask.start")),
      h("h2", { tabindex: -1 }, t(`ask.${name}`)),
      choices,
    ];
  }

  fill(root, page(t("ask.title"), stage));
  root.querySelector(".page-head a")?.addEventListener("click", (click) => {
    if (given.length === 0) return;
    click.preventDefault();
    unanswer();
  });
  await draw();
  return () => {
    for (const withdraw of steps) withdraw();
  };
}

/**
 * The last step: the card as it stands, a name for it, and a way to every other rule.
 * @param {Game} answered
 */
async function finish(answered) {
  const game = { ...answered, options: (await resolveRules(answered)).changed };
  const preset = presetOf(game.rules);
  const value = t("cards.usualName");
  const name = h("input.input", {
    required: true,
    pattern: ".*\\S.*",
    maxlength: LONGEST_NAME,
    value,
  });
  const preview = h("div");
  const card = () => ({ ...game, name: name.value.trim() });
  const show = async () => fill(preview, await rulesCard(card()));
  const keep = async () => (await saveCard(card())) && redirect("/rules-cards");
  name.addEventListener("input", () => preview.querySelector("h2")?.replaceChildren(name.value));
  await show();
  return h(
    "form.stack",
    { onsubmit: guarded(keep) },
    h("h2", { tabindex: -1 }, t("ask.done")),
    preview,
    field(t("cards.name"), name),
    h("button.btn.primary", {}, t("cards.save")),
    button(t("ask.more"), () => editRules(preset, game, show), { icon: "settings" }),
  );
}
