// The list of lessons for each family of games, and the way to the memory trainer.

import { icon } from "../art/icons.js";
import { actionRow, entryText, rows, segmented } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { loadMessages, t } from "../lib/i18n.js";
import { page, section } from "../lib/page.js";
import { recall, remember } from "../lib/settings.js";
import { setUpFor } from "../screens/set-up.js";
import { startSolo } from "../screens/start.js";
import { coach, train } from "./api.js";
import "./words.js";

/** @import { ListedLesson as Lesson } from "#answers" */

await loadMessages("lessons");

/** @type {Record<string, string>} the lesson that readies a newcomer for a game; habits follow */
export const LAST_BASIC = { cassino: "points", seep: "sweep", scopa: "sweep" };

/** @param {string} preset */
export const firstGame = (preset) => startSolo(preset, { level: "beginner" });

/** @param {HTMLElement} root @param {{family?: string}} params */
export async function mount(root, params) {
  const courses = await coach("GET", "/lessons");
  const families = Object.keys(courses);
  const wanted = [params.family, recall("lessons", null)].find((name) => families.includes(name));
  const body = h("div.sections");

  /** @param {string} family */
  function show(family) {
    remember("lessons", family);
    fill(body, course(family, courses[family]));
  }

  /** @type {[string, string][]} */
  const choices = families.map((family) => [family, t(`game.${family}`)]);
  const picker = segmented(t("coach.game"), choices, wanted ?? families[0], show);
  fill(root, page(t("lessons.title"), picker, body));
  show(wanted ?? families[0]);
}

/** @param {string} family @param {Lesson[]} lessons */
function course(family, lessons) {
  const next = lessons.find(({ done }) => !done);
  const entries = lessons.map((lesson, index) => {
    const { name, done } = lesson;
    const state = done ? "done" : lesson === next ? "next" : "later";
    return h(
      "a.entry",
      { href: `#/lesson/${family}/${name}/1` },
      h(
        "span.step-mark",
        { dataset: { state }, "aria-hidden": true },
        done ? icon("check") : index + 1,
      ),
      entryText(t(`lesson.${family}.${name}`)),
      done && h("span.sr-only", {}, t("coach.done")),
      icon("chevron"),
    );
  });
  const last = LAST_BASIC[family];
  const basics = lessons.findIndex(({ name }) => name === last) + 1;
  const play = actionRow("play", t("lessons.firstGame"), t("lessons.firstGame.note"), () =>
    firstGame(family),
  );
  return [
    section(t("lessons.basics"), rows(...entries.slice(0, basics), play)),
    entries.length > basics && section(t("lessons.habits"), rows(...entries.slice(basics))),
    section(
      t("memory.title"),
      rows(
        actionRow("eye", t("memory.start"), t("memory.start.note"), () => train(setUpFor(family))),
      ),
    ),
  ];
}
