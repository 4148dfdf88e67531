// Table talk: short lines and quick reactions, kept in a sheet and shown for a moment by the seat.

import { icon } from "../art/icons.js";
import { guarded, iconButton, rows } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { announce, openSheet } from "../lib/sheet.js";
import { callRow } from "./invitation.js";

/** @import { Session } from "../table/session.js" */
/** @import { Entry as Line, Log } from "./log.js" */

/** @type {Record<string, string>} */
const REACTIONS = { clap: "👏", laugh: "😄", wow: "😮", oops: "🙈", think: "🤔", thanks: "🙏" };
const LONGEST_LINE = 200;
const BUBBLE_MS = 4000;

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {Session} session @param {Log} log */
export function createChat(session, log) {
  const button = iconButton("chat", t("chat.title"), open);
  const lines = h("div.chat-log", { role: "log", tabindex: 0, "aria-label": t("chat.title") });
  lines.dataset.empty = t("chat.empty");

  /** By name, since people change seats. @param {Line} line */
  function isOwn({ name }) {
    const { seats, you } = session.state;
    return you.seat !== null && name === seats[you.seat].name;
  }

  /** @param {Line} line */
  function entry(line) {
    if (line.news) return h("small", {}, line.news);
    const name = h("b", {}, h("bdi", {}, line.name ?? t("family.nameless")));
    return h("p", { class: isOwn(line) && "own" }, name, content(line));
  }

  function countUnread() {
    const written = log.entries().filter((line) => line.text && !isOwn(line));
    if (lines.isConnected) log.see({ chat: written.at(-1)?.n ?? 0 });
    const read = log.seen().chat;
    const count = written.filter(({ n }) => n > read).length;
    button.dataset.unread = count ? String(Math.min(count, 9)) : "";
    button.setAttribute("aria-label", t(count ? "chat.unread" : "chat.title", { count }));
  }

  function open() {
    fill(lines, log.entries().map(entry));
    const call = callRow(session.state);
    const sheet = openSheet({
      title: t("chat.title"),
      body: [
        call && rows(call),
        lines,
        session.state.may.includes("chat")
          ? composer(session, () => sheet.close())
          : h("small.muted", {}, t("chat.watching")),
      ],
    });
    lines.scrollTop = lines.scrollHeight;
    countUnread();
  }

  log.subscribe((line) => {
    if (lines.isConnected) {
      if (line) lines.append(entry(line));
      else fill(lines, log.entries().map(entry));
      lines.scrollTop = lines.scrollHeight;
    }
    countUnread();
    if (line?.kind !== "chat") return;
    const said = `${line.name}: ${line.text ?? t(`chat.${line.reaction}`)}`;
    if (!lines.isConnected && !isOwn(line)) announce(said);
    showBubble(line, button);
  });

  return button;
}

/** @param {Line} line */
function content({ text, reaction }) {
  if (!reaction) return h("bdi", {}, text);
  return h(
    "span.reaction",
    { role: "img", "aria-label": t(`chat.${reaction}`) },
    REACTIONS[reaction],
  );
}

/**
 * @param {Session} session
 * @param {() => void} onReaction a reaction is for the moment, so it goes straight back to the game
 */
function composer(session, onReaction) {
  const input = h("input.input", {
    "aria-label": t("chat.message"),
    placeholder: t("chat.message"),
    maxlength: LONGEST_LINE,
    autocomplete: "off",
    enterkeyhint: "send",
  });

  // A line keeps its id until it is through, so that trying again cannot post it twice.
  let id = newId();

  /** @param {{text: string} | {reaction: string}} line */
  async function post(line) {
    await session.post("/chat", { ...line, id });
    id = newId();
  }

  async function send() {
    const typed = input.value;
    if (!typed.trim()) return;
    await post({ text: typed.trim() });
    if (input.value.startsWith(typed)) input.value = input.value.slice(typed.length);
  }

  const reactions = Object.entries(REACTIONS).map(([reaction, sign]) => {
    const onclick = guarded(() => post({ reaction }).then(onReaction));
    return h(
      "button.btn.icon",
      { type: "button", "aria-label": t(`chat.${reaction}`), onclick },
      sign,
    );
  });
  const submit = h("button.btn.icon.primary", { "aria-label": t("chat.send") }, icon("chevron"));
  return [
    h("div.reactions", {}, reactions),
    h("form.composer", { onsubmit: guarded(send) }, input, submit),
  ];
}

/**
 * @param {Line} line
 * @param {HTMLElement} fallback where to show it when the speaker has no plate on the table
 */
function showBubble(line, fallback) {
  const anchor = document.querySelector(`[data-seat="${line.seat}"]`) ?? fallback;
  const { left, width, top, bottom } = anchor.getBoundingClientRect();
  const props = { "aria-hidden": true, dataset: { speaker: line.seat } };
  const bubble = h("div.bubble", props, content(line));
  document.querySelector(`.bubble[data-speaker="${line.seat}"]`)?.remove();
  fallback.after(bubble);
  const x = Math.min(left + (width - bubble.offsetWidth) / 2, innerWidth - bubble.offsetWidth - 8);
  const y = top < innerHeight / 2 ? bottom + 4 : top - bubble.offsetHeight - 4;
  bubble.style.translate = `${Math.max(8, x)}px ${y}px`;
  setTimeout(() => bubble.remove(), BUBBLE_MS);
}
