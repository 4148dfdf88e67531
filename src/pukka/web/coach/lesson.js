// One step of a lesson.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { ApiError } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { redirect } from "../lib/navigation.js";
import { coach } from "./api.js";
import { remark, runExercise } from "./exercise.js";
import { firstGame, LAST_BASIC } from "./lessons.js";
import { sentences } from "./words.js";

/** @param {HTMLElement} root @param {{family: string, name: string, step: string}} params */
export async function mount(root, { family, name, step }) {
  const lessons = Array.from((await coach("GET", "/lessons"))[family] ?? []);
  const index = lessons.findIndex((lesson) => lesson.name === name);
  if (index < 0) throw new ApiError(404, "no_such_page");
  const { steps } = lessons[index];
  const key = `lesson.${family}.${name}`;

  /** @param {string} label @param {string} path */
  const next = (label, path) =>
    button(t(label), () => redirect(`/lesson/${family}/${path}`), { kind: "primary" });

  function onward() {
    if (Number(step) < steps) return next("coach.next", `${name}/${Number(step) + 1}`);
    const following = lessons[index + 1];
    if (following && name !== LAST_BASIC[family])
      return next("lessons.next", `${following.name}/1`);
    return button(t("lessons.play"), () => firstGame(family), { kind: "primary" });
  }

  return runExercise(root, {
    address: `lesson.${family}.${name}.${step}`,
    kind: "lesson",
    title: steps > 1 ? `${t(key)} · ${step}/${steps}` : t(key),
    back: `/lessons?family=${family}`,
    task: () => h("p", {}, t(`${key}.${step}`)),
    counts: () => true,
    comment({ right, comment }, scene) {
      if (right) return remark(true, t(`${key}.${step}.done`));
      const task = h("p.task", {}, t(`${key}.${step}`));
      return [task, remark(false, sentences(scene, comment.reasons))];
    },
    onward: ({ right }) => [right && onward()],
  });
}
