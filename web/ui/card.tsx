// Lays out a card from the shapes in deck.svg. Its face is nearly all index. A large card has the
// classic face too, and cards.css shows the one that suits its size.

import { useMemo } from "preact/hooks";
import { t } from "#state";
import { cardName } from "./words.ts";

/** The least width, in pixels, at which cards.css shows the classic face. */
export const LARGE_CARD = 76;

const COURTS: Record<string, string> = { J: "jack", Q: "queen", K: "king" };
const [LEFT, MIDDLE, RIGHT] = [36, 50, 64];

const pairs = (...rows: number[]) => rows.flatMap((y) => [LEFT, RIGHT].map((x) => [x, y]));
const singles = (...rows: number[]) => rows.map((y) => [MIDDLE, y]);

/** The centre of each pip, on a card of 100 by 140. */
const PIPS: Record<string, number[][]> = {
  2: singles(38, 102),
  3: singles(36, 70, 104),
  4: pairs(30, 110),
  5: [...pairs(30, 110), ...singles(70)],
  6: pairs(30, 70, 110),
  7: [...pairs(32, 70, 108), ...singles(51)],
  8: [...pairs(32, 70, 108), ...singles(51, 89)],
  9: [...pairs(27, 55, 85, 113), ...singles(70)],
  10: [...pairs(26, 57, 83, 114), ...singles(41.5, 98.5)],
};

interface CardProps {
  /** Such as "10D". Without one it lies face down. */
  code?: string | null;
  /** What it scores, shown if the player wants that. */
  points?: number;
  /** It may have room for the classic face, which costs far more. */
  large?: boolean;
}

export function Card({ code, points, large }: CardProps) {
  const faces = useMemo(() => code && facesOf(code.slice(0, -1), code.slice(-1), large), [
    code,
    large,
  ]);
  if (!code) return <span class="card back" role="img" aria-label={t("card.back")} />;
  return (
    <span
      class={large ? "card large" : "card"}
      data-card={code}
      data-suit={code.slice(-1)}
      role="img"
      aria-label={cardName(code)}
    >
      {faces}
      {Boolean(points) && <span class="card-points" data-points={points} />}
    </span>
  );
}

export const Cards = ({ codes }: { codes: string[] }) =>
  codes.map((code) => <Card key={code} code={code} />);

/** A few cards as a picture. */
export const Fan = ({ codes }: { codes: (string | null)[] }) => (
  <span class="fan" aria-hidden>
    {codes.map((code, place) => (
      <span style={{ "--place": place - (codes.length - 1) / 2 }}>
        <Card code={code} large />
      </span>
    ))}
  </span>
);

const facesOf = (rank: string, suit: string, large?: boolean) => (
  <svg viewBox="0 0 100 140">
    {large && classicFace(rank, suit)}
    <g class="card-small">
      {rank in COURTS ? shape(COURTS[rank], 65, 141, 1.22) : shape(`suit-${suit}`, 67, 106, 2.5)}
      {shape(`rank-${rank}`, rank === "10" ? 25 : 23, 28, 1.45)}
      <g class="card-corner-suit">{shape(`suit-${suit}`, 22, 70, 1.5)}</g>
    </g>
  </svg>
);

function classicFace(rank: string, suit: string) {
  const half = () => [
    rank in COURTS && [COURTS[rank], `emblem-${suit}`].map((id) => shape(id, 50, 70, 1)),
    shape(`rank-${rank}`, 14.5, 18, 0.82),
    shape(`suit-${suit}`, 14, 39.5, 0.68),
  ];
  const pipSize = Number(rank) < 4 ? 1.3 : Number(rank) < 7 ? 1 : 0.84;
  return (
    <g class="card-classic">
      {half()}
      <g transform="rotate(180 50 70)">{half()}</g>
      {PIPS[rank]?.map(([x, y]) => shape(`suit-${suit}`, x, y, y > 70 ? -pipSize : pipSize))}
      {rank === "A" && [shape("rosette", 50, 70, 1), shape(`suit-${suit}`, 50, 69.5, 1.85)]}
      {rank in COURTS && [shape("belt", 50, 70, 1), shape(`suit-${suit}`, 50, 70, 0.52)]}
    </g>
  );
}

/** A negative scale turns it upside down. */
const shape = (id: string, x: number, y: number, scale: number) => (
  <use href={`#deck-${id}`} transform={`translate(${x} ${y}) scale(${scale})`} />
);
