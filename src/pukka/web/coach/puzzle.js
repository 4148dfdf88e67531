// One puzzle.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { ApiError } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { redirect } from "../lib/navigation.js";
import { levelName } from "../lib/words.js";
import { gameOf } from "./daily.js";
import { playOn, remark, runExercise } from "./exercise.js";
import { listPuzzles, pathOf } from "./puzzles.js";
import { amount, replyLine, sentences } from "./words.js";

/** @param {HTMLElement} root @param {{id: string}} params */
export async function mount(root, { id }) {
  const { puzzles } = await listPuzzles();
  const puzzle = puzzles.find(({ address }) => address === `puzzle.${id}`);
  if (!puzzle) throw new ApiError(404, "no_such_page");
  // They are listed easiest first, so the next unsolved one leads on to harder levels.
  const set = puzzles.filter(({ rules }) => rules === puzzle.rules);
  const place = set.indexOf(puzzle);
  const next = [...set.slice(place + 1), ...set.slice(0, place)].find(({ solved }) => !solved);
  const onward = () => redirect(next ? pathOf(next) : "/puzzles");
  const kind = puzzle.ending ? "ending" : "middle";

  return runExercise(root, {
    address: puzzle.address,
    kind: "puzzle",
    title: `${gameOf(puzzle.rules)} · ${levelName(puzzle.level)}`,
    back: "/puzzles",
    history: true,
    task: () => h("p", {}, t("puzzles.task")),
    counts: (helped) => !helped,
    comment({ right, comment: { gap, reasons = [], reply } }, scene) {
      const why = sentences(scene, reasons);
      if (right) return remark(true, `${why} ${t(`puzzles.${kind}.gap`, { gap: amount(gap) })}`);
      return [remark(false, why || t(`puzzles.${kind}.missed`)), reply && replyLine(scene, reply)];
    },
    onward: ({ right, line }) => [
      right
        ? button(t("coach.next"), onward, { kind: "primary" })
        : button(t("coach.playOn"), () => playOn(puzzle.address, line[0].step.move)),
    ],
  });
}
