// Steps through one deal. Each step is the position before a move, with the coach's word on it.

import { button, iconButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { hasServer } from "../lib/host.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { page } from "../lib/page.js";
import { recall, remember } from "../lib/settings.js";
import { openShare } from "../lib/share.js";
import { toast } from "../lib/sheet.js";
import { explain } from "../lib/words.js";
import { withHandHidden } from "../table/scene.js";
import { coach, study } from "./api.js";
import {
  leadChart,
  loadGame,
  lockedOut,
  luckAndSkill,
  nameOf,
  progressBar,
} from "./review-parts.js";
import { createStage } from "./stage.js";
import { badge, costBadge, doubt, moveWithReasons, replyLine } from "./words.js";

/** @import { Scene } from "../table/scene.js" */
/** @import { Decision, ShownGame as Game, Reply, Studied } from "#answers" */
/** @typedef {Required<import("#answers").Frame>} Frame A move and what it leaves. */

/** @param {HTMLElement} root @param {{game: string, deal: string, move: string, seat?: string}} params */
export async function mount(root, params) {
  try {
    const { game, seat } = await loadGame(params.game, params.seat);
    const { frames } = await coach("GET", `/games/${game.id}/deals/${params.deal}?seat=${seat}`);
    const whole = /** @type {Frame[]} */ (frames);
    return replay(root, game, seat, Number(params.deal), whole, Number(params.move) || 1);
  } catch (error) {
    fill(root, page(t("review.title"), lockedOut(error)));
  }
}

/**
 * @param {HTMLElement} root @param {Game} game @param {number} seat @param {number} deal
 * @param {Frame[]} frames @param {number} at The move on view; the last frame has none.
 */
function replay(root, game, seat, deal, frames, at) {
  const leaving = new AbortController();
  const end = frames.length;
  /** By move number. @type {Map<number, Decision>} */
  const decisions = new Map();
  /** @type {Studied | undefined} */
  let studied;
  let replying = false;
  let open = recall("openHands", false);

  const path = () => `/game/${game.id}/${deal}/${at}?seat=${seat}`;
  const graph = h("div");
  const slider = h("input", { type: "range", min: 1, max: end, "aria-label": t("review.slider") });
  slider.addEventListener("input", () => show(Number(slider.value)));
  const eye = iconButton("eye", t("review.openHands"), () => {
    open = !open;
    remember("openHands", open);
    show(at);
  });
  const address = () => `move.${game.id}.${deal}.${at}`;
  const analyse = iconButton("list", t("review.analyse"), () => go(`/analysis?at=${address()}`));
  const link = () => openShare({ title: t("review.link"), path: path() });
  const share = hasServer && iconButton("share", t("review.link"), link);
  const stage = createStage(
    root,
    {
      kind: "replay",
      title: t("review.deal", { deal }),
      back: `/game/${game.id}?seat=${seat}`,
      tools: [eye, analyse, share],
      above: h("div.scrubber", {}, graph, slider),
    },
    { onMove() {}, ask: async () => ({ moves: [], refusals: {} }) },
  );
  const { board, heading, say, actions } = stage;
  const previous = iconButton("back", t("review.previous"), () => show(at - 1));
  const next = iconButton("chevron", t("review.next"), () => show(at + 1));
  for (const step of [previous, next]) step.dataset.repeats = "";
  const offer = h("span");
  const skip = button(t("review.nextMistake"), () => show(nextMistake() ?? end));
  fill(actions, previous, offer, skip, next);

  const nextMistake = () =>
    studied?.study.decisions.find((d) => d.mistake && d.number > at)?.number;

  /** @param {number} frame @returns {Scene} */
  function scene(frame) {
    const { scene: shown, hands } = frames[frame];
    const view = { ...shown.view, seat: seat === game.you ? seat : null };
    const { rules, seats } = game;
    return { ...shown, rules, seats, view, bottom: seat, hands: open ? hands : undefined };
  }

  /** @param {number} move */
  function show(move) {
    at = Math.max(1, Math.min(move, end));
    history.replaceState(null, "", `#${path()}`);
    const step = frames[at]?.step;
    replying = false;
    if (step) stage.point(scene(at - 1), step.seat, step.move);
    else stage.show(scene(at - 1));
    analyse.disabled = !step || step.move.startsWith("call");
    const where = step ? [t("review.move", { move: at }), nameOf(game, step.seat)] : [];
    const title = [(game.deals.length > 1 || !step) && t("review.deal", { deal }), ...where];
    fill(heading, title.filter(Boolean).join(" · "));
    slider.setAttribute("aria-valuetext", heading.textContent ?? "");
    slider.value = String(at);
    slider.parentElement?.style.setProperty("--at", String((at - 1) / (end - 1)));
    eye.setAttribute("aria-pressed", String(open));
    comment();
  }

  function comment() {
    const step = frames[at]?.step;
    const decision = decisions.get(at);
    const mine = step?.seat === seat;
    const working = progressBar(studied?.study.done ?? 0, studied?.study.total ?? 1);
    skip.hidden = !step;
    fill(skip, t(nextMistake() ? "review.nextMistake" : "review.toEnd"));
    if (!step) {
      say(studied?.summary ? luckAndSkill(studied.summary) : working);
      const more = deal < game.deals.length;
      const onward = more ? `/game/${game.id}/${deal + 1}/1` : `/game/${game.id}`;
      const label = t(more ? "review.nextDeal" : "review.title");
      return fill(
        offer,
        button(label, () => go(`${onward}?seat=${seat}`), { kind: "primary" }),
      );
    }
    const plain = [moveWithReasons(scene(at - 1), null, step.move, []), mine && working];
    say(decision ? verdict(decision) : plain);
    const another = () => go(`/retry/${game.id}/${deal}/${at}?seat=${seat}`);
    const asking = !mine && !decision;
    fill(offer, asking ? button(t("review.why"), why) : button(t("review.tryAnother"), another));
  }

  /** The move with its cost, and the better one if there is one. @param {Decision} decision */
  function verdict(decision) {
    const { move, reasons, best, best_reasons, reply, clear } = decision;
    const [before, better] = [scene(at - 1), badge(t("coach.better"), "good")];
    const answer = reply && button(replyLine(before, reply), (event) => showReply(event, reply));
    answer?.setAttribute("aria-pressed", String(replying));
    return [
      moveWithReasons(before, costBadge(decision), move, reasons, answer),
      clear && [moveWithReasons(before, better, best, best_reasons), doubt(decision)],
    ];
  }

  /** Turns the board to the likely reply, or back. @param {Event} event @param {Reply} reply */
  function showReply({ currentTarget }, reply) {
    const { seat: mover, move } = frames[at].step;
    replying = !replying;
    /** @type {Element} */ (currentTarget).setAttribute("aria-pressed", String(replying));
    if (!replying) return stage.point(scene(at - 1), mover, move);
    // The reply is what the mover could expect, so the real hands are no part of it.
    const blind = mover === seat ? scene(at) : withHandHidden(scene(at));
    stage.point({ ...blind, hands: undefined }, (mover + 1) % game.seats.length, reply.move);
  }

  async function why() {
    const asked = at;
    const body = { move: frames[asked].step.move, counts: false };
    const tried = await coach("POST", `/positions/${address()}/try`, body);
    decisions.set(asked, /** @type {Decision} */ (tried.comment));
    comment();
    offer.querySelector("button")?.focus();
  }

  /** @param {Studied} progress */
  function onStudy(progress) {
    const awaited = !decisions.has(at) && frames[at]?.step.seat === seat;
    studied = progress;
    for (const decision of progress.study.decisions) decisions.set(decision.number, decision);
    fill(graph, leadChart(progress.study, seat % game.rules.sides));
    if (awaited || progress.summary || at === end) comment();
  }

  /** Comes before the board, which keeps the arrows only among its own cards.
   * @param {KeyboardEvent} event */
  function onKey(event) {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 1, End: end }[event.key];
    const among = event.target instanceof Element && event.target.closest("input, .hand, .floor");
    const taken = among || event.altKey || event.metaKey;
    if (to === undefined || taken || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    show(to);
  }

  show(at);
  addEventListener("keydown", onKey, true);
  study(game.id, deal, seat, onStudy, leaving.signal).catch(
    (error) => leaving.signal.aborted || toast(explain(error)),
  );
  return () => {
    leaving.abort();
    removeEventListener("keydown", onKey, true);
    board.close();
  };
}
