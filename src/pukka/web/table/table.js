// A table in play: the board, fed by the session, with everything that surrounds it.

import { coachAtTable } from "../coach/at-table.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { inTurn } from "../lib/modules.js";
import { setTitle } from "../lib/navigation.js";
import { announce } from "../lib/sheet.js";
import { gameName } from "../lib/words.js";
import { createBoard } from "./board.js";
import { createInterlude } from "./interlude.js";
import { createNotices } from "./notices.js";
import { createPlayback } from "./playback.js";
import { createPointers } from "./pointers.js";
import { sound } from "./sound.js";
import { bestOf } from "./standing.js";
import { createTopBar } from "./top-bar.js";
import { doer, tableSentence, wordsOf } from "./words.js";

/** @import { Message, Playing, Session, TableEvent } from "./session.js" */

await Promise.all(["table-page", "table-scores", "table-tallies", "table-result"].map(loadStyles));

/**
 * @param {HTMLElement} root @param {Session} session
 * @param {typeof import("../real-table/cover.js").coverBetweenTurns} [withCover] For pass and play.
 */
export function liveTable(root, session, withCover) {
  const board = createBoard({
    onMove: (move) => playback.sending((turn) => session.move(turn, move)),
    ask: (selection) => session.post("/choices", selection),
    confirm: (move) => coach.beforeMove(move),
    onTouch() {
      pointers.dismiss();
      cover?.touched();
      if (session.state.legal) playback.catchUp();
    },
  });
  const playback = createPlayback(board, shown, (state) => closed || bar.update(state));
  const cover = withCover?.(board, playback.push);
  const coach = coachAtTable({ session, board });
  const bar = createTopBar(session, coach, playback.catchUp);
  const interlude = createInterlude(session, coach.sheetActions);
  const notices = createNotices(session, board);
  const pointers = createPointers(board.say);
  /** @type {Promise<{update: () => void, close: () => void}> | undefined} */
  let family;
  let closed = false;
  let signalled = -1;
  let barred = Boolean(session.state.you.marks.length);

  /** @param {Playing} state @param {TableEvent} [event] */
  function shown(state, event) {
    if (closed) return;
    const t = wordsOf(state);
    if (event?.kind === "undo") announce(t("table.undone", { name: doer(state, event.seat) }));
    if (state.legal && !state.waiting.length && signalled !== state.turn) {
      signalled = state.turn;
      // Against bots the turn comes round every few seconds, and one note is enough.
      sound(state.mode === "family" ? "turn" : "cue");
    }
    bar.update(state);
    interlude.update(state);
    pointers.update(state);
    const mark = bestOf(state)?.barred;
    if (mark && !barred) {
      pointers.dismiss();
      board.say(t(`table.marked.${mark}`));
    }
    barred = Boolean(mark);
    coach.shown(state);
    cover?.shown(state);
  }

  async function welcomeFamily() {
    const part = (await inTurn(() => import("../family/index.js"))).familyBar(session, board);
    bar.add(part.element);
    return part;
  }

  const t = wordsOf(/** @type {Playing} */ (session.state));
  const name = gameName({ rules: session.state.rules.name, options: session.state.rules.changed });
  const read = () => {
    const state = playback.shown();
    if (state) announce(tableSentence(state));
  };
  fill(board.bar, bar.parts);
  board.felt.append(interlude.element);
  fill(
    root,
    h(
      "div.table-page",
      {},
      h("h1.sr-only", {}, name),
      board.element,
      h("button.btn.read-table", { onclick: read }, t("table.keys.read")),
    ),
  );

  return {
    /** @param {Message} message */
    receive({ type, state, event }) {
      if (state?.view) (cover ?? playback).push(/** @type {Playing} */ (state), event);
      if (type === "live") board.attend(session.live?.present ?? []);
      const { legal, waiting, settings } = session.state;
      const yours = legal && (settings.slow || !waiting.length);
      setTitle(yours ? `● ${t("table.yourTurn")} · ${name}` : name);
      notices.update(type === "live");
      if (session.state.mode === "family") family ??= welcomeFamily();
      family?.then((part) => closed || part.update());
    },

    close() {
      closed = true;
      pointers.dismiss();
      for (const part of [playback, board, coach, notices, interlude, cover]) part?.close();
      family?.then((part) => part.close());
    },
  };
}
