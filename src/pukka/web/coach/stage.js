// A board with the coach's panel below or beside it: the frame of exercises and of the replay.

import { icon } from "../art/icons.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/navigation.js";
import { createBoard } from "../table/board.js";
import { readMove } from "../table/notation.js";
import { withCardLaid } from "../table/scene.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Scene } from "../table/scene.js" */

await loadStyles("coach-stage");

/**
 * @param {HTMLElement} root
 * @param {{title: string, back: string, kind: string, tools?: Child, above?: Child}} frame
 * @param {Parameters<typeof createBoard>[0]} handlers
 */
export function createStage(root, { title, back, kind, tools, above }, handlers) {
  const board = createBoard(handlers);
  const words = h("div.stage-words", { tabindex: 0, role: "status" });
  const actions = h("div.stage-actions");
  const heading = h("h1", {}, title);
  const leave = { href: `#${back}`, "aria-label": t("common.back") };
  setTitle(title);
  fill(board.bar, h("a.btn.icon.quiet", leave, icon("back")), heading, tools);
  const panel = h("section.stage-panel.paper", { "aria-label": t("coach.name") });
  fill(panel, above, words, actions);
  fill(root, h("div.stage", { dataset: { kind } }, h("div", {}, board.element), panel));

  /** @param {string[]} cards */
  function mark(cards) {
    for (const piece of board.element.querySelectorAll("[data-piece]")) {
      piece.toggleAttribute("data-noted", cards.includes(piece.getAttribute("data-piece") ?? ""));
    }
  }

  return {
    board,
    heading,
    actions,

    /**
     * Shows a position with the cards of a move marked. A card from an unseen hand is laid down.
     * @param {Scene} scene @param {number} seat @param {string} move
     */
    point(scene, seat, move) {
      const { card, cards } = readMove(move);
      const unseen = card && !(scene.hands?.[seat] ?? scene.view.hand).includes(card);
      board.show(unseen ? withCardLaid(scene, seat, card) : scene);
      mark([card, ...cards]);
    },

    /** @param {Scene} scene */
    show(scene) {
      board.show(scene);
      mark([]);
    },

    /** @param {...Child} children */
    say(...children) {
      fill(words, children);
      words.scrollTop = 0;
    },
  };
}
