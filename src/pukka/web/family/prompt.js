// The one question that the table has for this visitor now.

import { button, iconButton } from "../lib/controls.js";
import { t } from "../lib/i18n.js";
import { loadProfile } from "../lib/profile.js";
import { matters } from "./matters.js";
import { isAway } from "./seats.js";
import { sayOverSheet } from "./telling.js";

/** @import { Session } from "../table/session.js" */
/** @import { Log } from "./log.js" */
/** @import { Banner } from "./telling.js" */

/** A reload or a change of network is over sooner than this, and is nobody else's business. */
const AWAY_AFTER_MS = 5000;
const GOES_AHEAD = ["allow", "letIn", "find", "fill", "standIn", "back", "notify"];

/** @param {Session} session @param {Log} log @param {Banner} banner */
export function createPrompt(session, log, banner) {
  /** @type {Map<number, number>} since when each absent seat has been away */
  const awaySince = new Map();
  /** The matters that were put away, for as long as they last. @type {string[]} */
  let putAway = [];
  let timer = 0;
  let drawn = "";
  let renewed = false;

  /** @param {number} seat */
  const longAway = (seat) => performance.now() - (awaySince.get(seat) ?? Infinity) >= AWAY_AFTER_MS;

  function draw() {
    const all = [...matters(session, log, longAway)];
    putAway = putAway.filter((text) => all.some((matter) => matter.text === text));
    const matter = all.find(({ text }) => !putAway.includes(text));
    const answers = Object.entries(matter?.answers ?? {}).flatMap(([key, run]) =>
      run ? { key, run } : [],
    );
    const now = JSON.stringify([matter?.text, answers, session.state.requests]);
    if (now === drawn) return;
    drawn = now;
    if (!matter) return banner.note("prompt", null);
    const dismiss = () => {
      putAway.push(matter.text);
      draw();
    };
    const actions = [
      ...answers.map(({ key, run }) => {
        const kind = GOES_AHEAD.includes(key) ? "primary" : undefined;
        const answer = async () => Promise.resolve(run()).finally(draw);
        return button(t(`answer.${key}`), answer, { kind });
      }),
      matter.optional && iconButton("close", t("answer.later"), dismiss),
    ];
    banner.note("prompt", { body: matter.text, actions });
    if (matter.answers.no || matter.answers.find) sayOverSheet(matter.text);
  }

  function update() {
    const { seats, you, may } = session.state;
    seats.forEach((_, seat) => {
      if (!isAway(session, seat)) awaySince.delete(seat);
      else if (!awaySince.has(seat)) awaySince.set(seat, performance.now());
    });
    clearTimeout(timer);
    if (![...awaySince.keys()].every(longAway)) timer = setTimeout(update, 1000);
    // Cookies were cleared under the open page, and asking for the seat back takes a profile.
    if (you.seat === null && !may.includes("ask_seat") && !renewed) {
      renewed = true;
      loadProfile().then(session.reconnect, () => (renewed = false));
    }
    draw();
  }

  log.subscribe(draw);
  return { update, close: () => clearTimeout(timer) };
}
