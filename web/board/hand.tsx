// The nearest player's cards.

import type { CSSProperties } from "preact";
import { cardName, LARGE_CARD, sound } from "#ui";
import type { Board } from "./board.ts";
import { startDrag } from "./drag.ts";
import { fan } from "./layout.ts";
import { Piece } from "./pieces.tsx";
import { nearHand, nearSeat, type Scene } from "./scene.ts";
import { wordsOf } from "./words.ts";
import { measure, styleAt, useZone } from "./zone.ts";

type Place = { large: boolean; style: CSSProperties };

export function Hand(
  { board, scene, lifted }: { board: Board; scene: Scene; lifted: string | null },
) {
  const cards = nearHand(scene);
  const count = cards.length || (scene.view.hand_sizes[nearSeat(scene)] ?? 0);

  function lay(zone: HTMLElement) {
    const { size, widest } = measure(zone);
    const spots = fan(count, size, widest);
    const oneRow = spots.every(({ y }) => y === spots[0].y);
    zone.classList.toggle("cards-stacked", !oneRow);
    // A tight fan shows only the index, so it wants the large index at any size.
    const large = spots.every(({ card, width }) => card >= LARGE_CARD && width >= card * 0.7);
    return spots.map((spot, index) => {
      // From -1 at the left end to 1 at the right, for the curve of the fan.
      const lean = oneRow && count > 1 ? (2 * index) / (count - 1) - 1 : 0;
      return { large, style: { ...styleAt(spot), "--lean": lean * Math.min(1, count / 6) } };
    });
  }

  function lift(card: string) {
    board.touch();
    sound("lift");
    if (scene.view.stage !== "call") board.chooser.lift(card);
  }

  const held = ({ large, style }: Place, index: number, card = cards[index]) =>
    card
      ? (
        <button
          key={card}
          class="spot"
          style={style}
          data-held={card}
          data-stuck={board.chooser.stuck(card) || undefined}
          aria-label={cardName(card)}
          aria-pressed={card === lifted}
          onClick={() => lift(card)}
          onPointerDown={(down) => startDrag(board, card, down)}
        >
          <Piece code={card} points={scene.rules.card_points[card]} large={large} />
        </button>
      )
      : (
        <span key={index} class="spot" style={style}>
          <Piece name={`near-${index}`} />
        </span>
      );

  const ref = useZone(lay, [scene], (places) => places.map((place, index) => held(place, index)));
  const label = wordsOf(scene)("table.hand");
  return (
    <div
      class="hand"
      role="group"
      ref={ref}
      aria-label={label}
      data-many={count > 8 || undefined}
    />
  );
}
