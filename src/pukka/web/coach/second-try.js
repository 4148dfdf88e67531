// Another move in a position from a finished game: out of curiosity, or to mend a mistake.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redirect } from "../lib/navigation.js";
import { playOn, runExercise } from "./exercise.js";
import { listPuzzles, pathOf } from "./puzzles.js";
import { costBadge, moveLine, moveWithReasons, replyLine } from "./words.js";

/**
 * @param {HTMLElement} root
 * @param {{game: string, deal: string, move: string, seat?: string, habit?: string}} params A seat
 *   means that the player came from its replay, has seen the answer there, and goes back there.
 *   A habit keeps to mistakes of that kind.
 */
export function mount(root, { game, deal, move, seat, habit }) {
  const address = `move.${game}.${deal}.${move}`;

  async function nextMistake() {
    const all = (await listPuzzles()).mistakes.filter((each) => !habit || each.habit === habit);
    const place = all.findIndex((each) => each.address === address);
    const next = all.slice(place + 1).find(({ solved }) => !solved);
    redirect(next ? pathOf(next) + (habit ? `?habit=${habit}` : "") : "/puzzles");
  }

  return runExercise(root, {
    address,
    kind: "puzzle",
    title: t(seat ? "coach.tryAnother" : "puzzles.mistakes"),
    back: seat ? `/game/${game}/${deal}/${move}?seat=${seat}` : "/puzzles",
    history: true,
    task: (scene, played) => [
      played && h("p.move-line", {}, t("coach.played"), moveLine(scene, played)),
      h("p", {}, t(seat ? "coach.tryAnother.task" : "puzzles.mend")),
    ],
    counts: (helped) => !seat && !helped,
    comment({ right, comment }, scene, helped) {
      const reply = comment.reply && replyLine(scene, comment.reply);
      return [
        moveWithReasons(scene, costBadge(comment), comment.move, comment.reasons, reply),
        right && !seat && h("p.muted", {}, t(helped ? "puzzles.stays" : "puzzles.mended")),
      ];
    },
    onward({ right, line: [{ step }] }) {
      if (right && !seat) return [button(t("coach.next"), nextMistake, { kind: "primary" })];
      const kind = right ? "primary" : undefined;
      return [
        !step.deal_over && button(t("coach.playOn"), () => playOn(address, step.move), { kind }),
      ];
    },
  });
}
