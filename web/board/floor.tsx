// The middle of the table: loose cards and piles, each one button in a place of its own.

import { useRef } from "preact/hooks";
import type { PileData } from "#api";
import { cardName, LARGE_CARD, Spoken } from "#ui";
import type { Board, Picture } from "./board.ts";
import type { Picking } from "./chooser.ts";
import { across, arrange, fitApart, type Item, type Layout, type Spot, TALL } from "./layout.ts";
import type { Spotlight } from "./moments.tsx";
import { Piece } from "./pieces.tsx";
import { inspectPile, PileFace } from "./pile.tsx";
import { shapeOf, teamOf, upTo } from "./scene.ts";
import { pileSentence, wordsOf } from "./words.ts";
import { measure, styleAt, useZone } from "./zone.ts";

type Thing = Item & { cards: string[]; pile?: PileData };
type Placed = Thing & { spot: Spot };
type Props = { board: Board; picture: Picture; picking: Picking; spotlight: Spotlight | null };

/** A pile's width, in cards. */
const PILE_SPAN = 1.8;

export function Floor(props: Props) {
  const { picture: { scene, laid }, picking } = props;
  const last = useRef({ rows: [] as Layout, placed: [] as Placed[] });

  /** The things already drawn that hold any of these cards, piles first. */
  const holding = (cards: string[]) =>
    last.current.placed
      .filter((thing) => thing.cards.some((card) => cards.includes(card)))
      .sort((a, b) => b.span - a.span)
      .map(({ key }) => key);

  function lay(zone: HTMLElement) {
    const { piles, loose, stage } = scene.view;
    const things: Thing[] = [
      ...piles.map((pile) => {
        const { cards } = pile;
        return { key: JSON.stringify(pile), span: PILE_SPAN, cards, pile, near: holding(cards) };
      }),
      ...loose.map((card) => ({ key: card, span: 1, cards: [card] })),
      ...upTo(stage === "call" ? 4 : 0).map((n) => ({ key: `down-${n}`, span: 1, cards: [] })),
    ];
    // A card that is played onto others needs no place of its own.
    const onTop = things.find(({ key }) => key === laid?.card && laid.cards.length);
    const lying = things.filter((thing) => thing !== onTop);
    // The seats move out of a crowded floor's way.
    const board = zone.closest(".board")!;
    board.removeAttribute("data-crowded");
    board.toggleAttribute("data-crowded", !fitApart(lying, measure(zone).size));
    const { size, widest } = measure(zone);
    const { spots, rows } = arrange(lying, size, widest, last.current.rows);
    const touched = holding(laid?.cards ?? []);
    const under = [...spots].findLast(([key]) => touched.includes(key));
    if (onTop && under) spots.set(onTop.key, across(under[1], size));
    const placed = [...spots].map(([key, spot]) => ({
      ...things.find((each) => each.key === key)!,
      spot,
    }));
    zone.classList.toggle(
      "cards-stacked",
      placed.some(({ spot }) => spot.height < spot.card * TALL),
    );
    last.current = { rows, placed };
    return placed;
  }

  const ref = useZone(
    lay,
    [scene, laid],
    (placed) => placed.map((thing) => <Lying key={thing.key} thing={thing} {...props} />),
  );
  const narrowed = picking.usable.size || laid?.cards.length ? "" : undefined;
  return (
    <div
      class="floor"
      role="group"
      ref={ref}
      aria-label={wordsOf(scene)("word.table")}
      data-narrowed={narrowed}
    />
  );
}

function Lying(
  { thing, board, picture: { scene, laid }, picking, spotlight }: Props & { thing: Placed },
) {
  const { key, cards, pile, spot } = thing;
  const [card] = cards;
  if (!card) {
    return (
      <span class="spot" style={styleAt(spot)}>
        <Piece name={key} />
      </span>
    );
  }
  const lit = spotlight?.cards.some((each) => cards.includes(each)) ? spotlight : undefined;
  const shared = {
    style: styleAt(spot),
    "aria-pressed": picking.selected.has(card),
    "data-cards": cards.join(" "),
    "data-usable": picking.usable.has(card) || undefined,
    "data-played": laid?.card === card || undefined,
    "data-touched": laid?.cards.includes(card) || undefined,
    "data-moment": lit?.look,
    onClick() {
      if (pile && !(scene.legal && picking.choice.card)) inspectPile(scene, pile);
      else if (scene.legal) board.chooser.toggle(cards);
    },
  };
  if (!pile) {
    return (
      <button class="spot" data-loose={card} aria-label={cardName(card)} {...shared}>
        <Piece code={card} points={scene.rules.card_points[card]} large={spot.card >= LARGE_CARD} />
      </button>
    );
  }
  const team = pile.owners.length > 1 ? "both" : teamOf(scene, pile.owners[0] ?? 0);
  return (
    <button
      class="spot pile"
      data-pile={pile.value}
      data-fixed={shapeOf(scene, pile).fixed}
      data-team={team}
      {...shared}
    >
      <PileFace scene={scene} pile={pile} />
      <Spoken>{pileSentence(scene, pile)}</Spoken>
      {lit?.word && <span class="stamp" aria-hidden>{lit.word}</span>}
    </button>
  );
}

/** The cards of the loose card or the pile that an element belongs to. */
export const cardsAt = (element: Element | null) =>
  element?.closest("[data-cards]")?.getAttribute("data-cards")?.split(" ") ?? [];
