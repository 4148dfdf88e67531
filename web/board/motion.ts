// Cards travel. The board is always drawn in its final state first and only then made to look as
// if it were on its way there, so nothing that a player taps ever waits for an animation.

import { Component, type RefObject } from "preact";
import { pace, reducedMotion } from "#state";
import type { Children } from "#ui";
import { cardsOf, type Picture } from "./board.ts";

export interface Route {
  /** Where cards that were not on view come from: a seat, or the stock. */
  from?: number | "stock";
  /** The seat that cards which leave go to. Without it they just disappear. */
  to?: number;
  /** The card that those leaving are first gathered under. */
  gather?: string;
}

/** A card's centre and width on the screen. */
type Pose = { x: number; y: number; width: number };
type Props = Children & { picture: Picture; board: RefObject<HTMLElement | null> };

const FLIGHT = 340;
/** In pixels. A card that moves less just jumps, or a seat's whole fan would fly at each play. */
const NUDGE = 4;
const GLIDE = { easing: "cubic-bezier(.25, .8, .3, 1)", fill: "backwards" } as const;

/** Flies each card from where it was to where the new picture has it. */
export class Travel extends Component<Props> {
  override getSnapshotBeforeUpdate({ picture: old }: Props) {
    const { picture: { scene, route }, board } = this.props;
    const still = reducedMotion() || document.hidden || cardsOf(old.scene) === cardsOf(scene);
    return still ? null : depart(board.current!, route);
  }

  override componentDidUpdate(_props: Props, _state: unknown, arrive: (() => void) | null) {
    arrive?.();
  }

  render() {
    return this.props.children;
  }
}

/** Notes where everything lies. What it gives starts the flights, once all has been redrawn. */
function depart(board: HTMLElement, { from, to, gather }: Route) {
  const before = new Map(
    pieces(board).map((piece) => [nameOf(piece), { piece, ...poseOf(piece) }]),
  );
  const [source, target] = [from, to].map((end) => {
    const place = board.querySelector(
      end === "stock" ? ".stock" : `[data-seat="${end}"] .portrait`,
    );
    return place && { ...poseOf(place as HTMLElement), width: 26 };
  });

  return () => {
    const drawn = pieces(board);
    // A pile that was already there moves as one thing, and a new one forms from its cards.
    const after = drawn.filter((piece) => {
      const pile = piece.closest<HTMLElement>(".pile");
      return !pile || before.has(pile) === (pile === piece);
    });
    for (const piece of after) for (const flight of piece.getAnimations()) flight.cancel();
    const fresh = after.filter((piece) => !before.has(nameOf(piece)));
    for (const [piece, now] of after.map((each) => [each, poseOf(each)] as const)) {
      const was = before.get(nameOf(piece)) ?? source;
      if (!was || !now.width || Math.hypot(was.x - now.x, was.y - now.y) < NUDGE) continue;
      const dealt = fresh.indexOf(piece);
      const start = { ...offset(now, was), opacity: dealt > 0 ? 0 : 1, zIndex: 6 };
      piece.animate([start, { opacity: 1, zIndex: 6 }], {
        ...GLIDE,
        duration: FLIGHT * pace(),
        delay: Math.max(dealt, 0) * Math.min(60, 600 / fresh.length || 0) * pace(),
      });
    }
    if (!target) return;
    const staying = new Set(drawn.map(nameOf));
    const leaving = [...before].filter(([name]) => typeof name === "string" && !staying.has(name));
    leaving.sort(([a], [b]) => Number(a === gather) - Number(b === gather));
    for (const [, was] of leaving) carry(board, was, before.get(gather ?? "") ?? was, target);
  };
}

const pieces = (
  board: HTMLElement,
) => [...board.querySelectorAll<HTMLElement>("[data-piece], .pile")];

/** A card is known by its name, and a pile by its element. */
const nameOf = (piece: HTMLElement) => piece.dataset.piece ?? piece;

function poseOf(element: HTMLElement): Pose {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width: element.offsetWidth }; // as if unturned
}

/** The keyframe that makes a card at `home` appear at `pose`. */
const offset = (home: Pose, pose: Pose) => ({
  translate: `${pose.x - home.x}px ${pose.y - home.y}px`,
  scale: pose.width / home.width,
});

/** Flies a card that is no longer on the board to the gathering point, and on to its taker. */
function carry(board: HTMLElement, start: Pose & { piece: HTMLElement }, heap: Pose, end: Pose) {
  const origin = board.getBoundingClientRect();
  const ghost = document.createElement("span");
  Object.assign(ghost, { className: "ghost", ariaHidden: "true" });
  const sizes = { x: start.x - origin.x, y: start.y - origin.y, "card-w": start.width };
  for (const [name, size] of Object.entries(sizes)) {
    ghost.style.setProperty(`--${name}`, `${size}px`);
  }
  ghost.append(start.piece.firstChild!.cloneNode(true));
  board.append(ghost);
  const frames = [
    { ...offset(start, start), easing: "ease-in-out" },
    { ...offset(start, heap), offset: 0.35, easing: "ease-in-out" },
    { ...offset(start, end), offset: 0.92, opacity: 1 },
    { ...offset(start, end), opacity: 0 },
  ];
  const remove = () => ghost.remove();
  ghost.animate(frames, { duration: 2 * FLIGHT * pace() }).finished.then(remove, remove);
}
