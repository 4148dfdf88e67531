// One daily deal or challenge: play it once, then compare with the others and with the expert.

import { avatar } from "../art/avatars.js";
import { icon } from "../art/icons.js";
import { button, entryText, field, guarded, rows } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { hasServer } from "../lib/host.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/navigation.js";
import { page, section } from "../lib/page.js";
import { profile, updateProfile } from "../lib/profile.js";
import { openShare } from "../lib/share.js";
import { explain, levelName, scoreLine } from "../lib/words.js";
import { emblem } from "../screens/emblems.js";
import { houseRules } from "../screens/rule-words.js";
import { coach, playerName } from "./api.js";
import { dayName, gameOf, running, streakLine } from "./daily.js";
import { signed } from "./words.js";

/** @import { ShownChallenge as Shown } from "#answers" */
/** @typedef {{name?: string | null, bot?: string, you?: boolean, scores: number[], game: string}} Player */

const LONGEST_NAME = 40;

/** @param {HTMLElement} root @param {{id: string}} params */
export async function mount(root, { id }) {
  const challenge = await coach("GET", `/challenges/${id}`);
  const { rules, level, day, players } = challenge;
  const { deals: _one, target: _none, lead: _nor, baazis: _these, ...options } = challenge.options;
  const about = entryText(gameOf(rules), t("daily.against", { level: levelName(level) }));
  const changes = houseRules({ rules, options }).join(" ");
  const heading = [h("div.lead-in", {}, emblem(rules), about), changes && h("small", {}, changes)];
  const screen = page(
    day ? `${t("daily.title")} · ${dayName(day)}` : t("daily.challenge"),
    h("div.panel.paper.stack", {}, heading, !players && entrance(challenge)),
    day && streakLine(challenge.streak),
    players && section(t("daily.results"), results(challenge, players)),
    !hasServer && h("small.muted", {}, t("daily.onTrust")),
    !players && button(t("daily.invite"), () => share(challenge), { icon: "share" }),
  );
  fill(root, screen);
}

/** @param {Shown} challenge */
function entrance({ id, you, played }) {
  const name = h("input.input", { maxlength: LONGEST_NAME, autocomplete: "nickname" });

  async function play() {
    if (name.value.trim()) await updateProfile("POST", "", { name: name.value });
    go(`/t/${(await coach("POST", `/challenges/${id}/attempt`, { name: playerName() })).table}`);
  }

  return h(
    "form.stack",
    { onsubmit: guarded(play) },
    h("p", {}, t("daily.terms"), " ", played > 0 && t("daily.played", { count: played })),
    hasServer && !profile().name && field(t("daily.name"), name),
    button(t(you ? "daily.resume" : "daily.play"), play, { kind: "primary", icon: "play" }),
  );
}

/** The players by their lead, joined by the expert once it has played. @param {Shown} challenge @param {Player[]} players */
function results(challenge, players) {
  const waiting = h("p.muted", { role: "status" }, t("daily.expertPlaying"));
  const element = h("div.stack", {}, ranking(players), waiting);
  coach("POST", `/challenges/${challenge.id}/expert`).then(
    (expert) => {
      const note = h("small.muted", {}, t("daily.results.note"));
      const own = players.find(({ you }) => you) ?? expert;
      const tell = () => share(challenge, boast(challenge, lead(own) - lead(expert)));
      const sharing = button(t("daily.share"), tell, { kind: "primary", icon: "share" });
      fill(element, ranking([...players, { ...expert, bot: "expert" }]), note, sharing);
    },
    (error) => fill(waiting, explain(error)),
  );
  return element;
}

/**
 * A result that says nothing of the cards: not the score, but how it compares with the expert's.
 * @param {Shown} challenge @param {number} ahead
 */
function boast({ rules, day, streak }, ahead) {
  const key = ["behind", "level", "ahead"][Math.sign(ahead) + 1];
  const count = day ? running(streak) : 0;
  return [
    `Pukka · ${gameOf(rules)} · ${day ? dayName(day) : t("daily.challenge")}:`,
    t(`daily.boast.${key}`, { count: Math.abs(ahead) }),
    count > 1 && `${t("daily.streak", { count })}${t("table.stop")}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Shown} challenge @param {string} [message] */
const share = ({ id }, message) =>
  openShare({ title: t("daily.invite"), path: `/challenge/${id}`, about: message, message });

/** @param {Player} player */
const lead = ({ scores: [own, ...others] }) => own - Math.max(...others);

/** @param {Player[]} players */
function ranking(players) {
  const entries = players
    .toSorted((a, b) => lead(b) - lead(a))
    .map((player, index) => {
      const { bot, you, scores, game } = player;
      const name = bot ? t("daily.expert") : (player.name ?? t("coach.player"));
      return h(
        "a.entry",
        { href: `#/game/${game}?seat=0`, "aria-current": you ? true : null },
        h("b.place", {}, 1 + players.filter((other) => lead(other) > lead(player)).length),
        avatar({ name, bot, seat: index }),
        entryText(you ? t("daily.you", { name }) : name, scoreLine({ seat: 0, scores })),
        h("span.figure", {}, signed(lead(player))),
        icon("chevron"),
      );
    });
  return rows(...entries);
}
