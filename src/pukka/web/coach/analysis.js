// The analysis board: every move of a position, ranked, with its reason.

import { button, iconButton } from "../lib/controls.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { ApiError } from "../lib/http.js";
import { hasMessage, loadMessages, t, tFor } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { page } from "../lib/page.js";
import { openShare } from "../lib/share.js";
import { cardText, explain } from "../lib/words.js";
import { PRESETS } from "../screens/presets.js";
import { coach, playerName } from "./api.js";
import { fromLink, toLink } from "./position-link.js";
import { lockedOut } from "./review-parts.js";
import { createStage } from "./stage.js";
import { badge, costs, doubt, moveWithReasons, replyLine } from "./words.js";

/** @import { Analysis, RankedChoice as Ranked, Setup } from "#answers" */

await Promise.all([loadMessages("analysis"), loadStyles("coach-analysis")]);

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} params A position, or `at`, the address of one in a review.
 */
export async function mount(root, params) {
  const asked = fromLink(params);
  try {
    const found = await (params.at
      ? coach("GET", `/positions/${params.at}/analysis`)
      : coach("POST", "/analysis", { setup: asked }));
    const [, game, deal, move] = params.at?.split(".") ?? [];
    return rank(root, found, game ? `/game/${game}/${deal}/${move}` : editor(found.setup));
  } catch (error) {
    if (params.at) return fill(root, page(t("analysis.title"), lockedOut(error)));
    const mend = h("a.btn.primary", { href: `#${editor(asked)}` }, t("analysis.edit"));
    const fault = h("p", { role: "alert" }, whatIsWrong(error, asked));
    fill(root, page(t("analysis.title"), h("div.panel.stack", {}, fault, mend)));
  }
}

/** @param {Setup} setup */
const editor = (setup) => `/set-up?${toLink(setup)}`;

/** Why a position cannot be. Any other failure is thrown on. @param {unknown} error @param {Setup} setup */
export function whatIsWrong(error, { rules }) {
  if (!(error instanceof ApiError) || ![400, 422].includes(error.status)) throw error;
  const { details } = error;
  const key = `analysis.wrong.${details.cause}`;
  if (!hasMessage(key)) return explain(error);
  const say = tFor(PRESETS.find(({ name }) => name === rules)?.family);
  return say(key, { ...details, card: details.card && cardText(details.card) });
}

/** @param {HTMLElement} root @param {Analysis} analysis @param {string} back */
function rank(root, { scene: shown, setup, moves }, back) {
  const scene = { ...shown, legal: null };
  scene.seats[0].name = playerName();
  const title = t("analysis.title");
  const link = () => openShare({ title, path: `/analysis?${toLink(setup)}` });
  const tools = iconButton("share", t("analysis.share"), link);
  const { board, say, actions, point, show } = createStage(
    root,
    { kind: "analysis", title, back, tools },
    { onMove() {}, ask: async () => ({ moves: [], refusals: {} }) },
  );
  let chosen = moves[0];
  let left = false;
  const sureness = h("div");

  /** @param {Ranked} ranked */
  function choose(ranked) {
    chosen = ranked;
    point(scene, 0, ranked.move);
    fill(sureness, ranked.clear && doubt(ranked));
  }

  /** @param {Ranked} ranked @param {number} place */
  function row(ranked, place) {
    const { move, cost, clear, reasons, reply } = ranked;
    const first = t(moves.length > 1 ? "coach.bestMove" : "coach.forced");
    const worth = clear ? costs(cost) : badge(place ? t("coach.asGood") : first, "good");
    const props = { type: "radio", name: "move", checked: !place, onchange: () => choose(ranked) };
    const words = moveWithReasons(scene, worth, move, reasons, reply && replyLine(scene, reply));
    return h("label.ranked", {}, h("input.sr-only", props), words);
  }

  /** The others answer with cards dealt at random from those unseen. */
  async function playOn() {
    const played = await coach("POST", "/analysis/play", { setup, move: chosen.move });
    show(scene);
    for (const { step, scene: after } of played.line) {
      if (step && !left) await board.play(step, { ...scene, ...after });
    }
    if (left) return;
    if (played.setup) return go(`/analysis?${toLink(played.setup)}`);
    say(h("p", {}, t("analysis.over")));
    fill(actions, button(t("analysis.again"), begin, { kind: "primary" }));
  }

  function begin() {
    const list = h(
      "div",
      { role: "radiogroup", "aria-label": t("analysis.moves") },
      moves.map(row),
    );
    say(list, sureness);
    fill(
      actions,
      h("a.btn", { href: `#${editor(setup)}` }, t("analysis.edit")),
      button(t("analysis.play"), playOn, { kind: "primary" }),
    );
    choose(moves[0]);
  }

  begin();
  return () => {
    left = true;
    board.close();
  };
}
