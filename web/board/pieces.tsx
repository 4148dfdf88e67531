// Cards and faces as a table shows them.

import { type ComponentProps, createContext, type CSSProperties } from "preact";
import { useContext } from "preact/hooks";
import type { PileData } from "#api";
import { AvatarAt, Card } from "#ui";
import { type Company, itemsOf, sideOf, teamOf } from "./scene.ts";

export const Noted = createContext<string[]>([]);

/** A card that can travel. One that is face down is known by `name` instead. */
export function Piece(
  { name, style, ...card }: ComponentProps<typeof Card> & { name?: string; style?: CSSProperties },
) {
  const noted = useContext(Noted).includes(card.code ?? "") || undefined;
  return (
    <span class="piece" data-piece={card.code ?? name} data-noted={noted} aria-hidden style={style}>
      <Card {...card} />
    </span>
  );
}

/** Small cards in a row, as many as there is room for. Any of `piles` among them is one token. */
export function SmallCards(
  { cards, room = cards.length, piles = [] }: {
    cards: string[];
    room?: number;
    piles?: PileData[];
  },
) {
  const found = itemsOf(piles, cards);
  const items = [
    ...found.piles.map(({ value }) => <span class="token">{value}</span>),
    ...found.loose.map((code) => <Card code={code} />),
  ];
  return (
    <span class="small-cards" aria-hidden>
      {items.length > room ? [items.slice(0, room - 1), <span class="rest">…</span>] : items}
    </span>
  );
}

/** A player's face, ringed in their side's colour. */
export const Face = ({ at, seat }: { at: Company; seat: number }) => (
  <AvatarAt seats={at.seats} seat={seat} team={teamOf(at, seat)} />
);

/** The faces of a side's players. */
export const Faces = ({ at, side }: { at: Company; side: number }) =>
  at.seats.map((_, seat) => sideOf(at, seat) === side && <Face at={at} seat={seat} />);
