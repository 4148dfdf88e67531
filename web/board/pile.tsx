// A pile on the floor, and spread out.

import type { PileData } from "#api";
import { Card, Icon, openSheet, Sheet } from "#ui";
import { Face, Piece } from "./pieces.tsx";
import { type Scene, shapeOf } from "./scene.ts";
import { ownersSentence, pileTitle, wordsOf } from "./words.ts";

/** Its stacks side by side, over a ribbon with its value, lock, points and owners. */
export function PileFace({ scene, pile }: { scene: Scene; pile: PileData }) {
  const { stacks, fixed } = shapeOf(scene, pile);
  const points = pile.cards.reduce((sum, code) => sum + (scene.rules.card_points[code] ?? 0), 0);
  // Each card is one step along from the last, and a gap parts one stack from the next.
  const gap = pile.cards.length > 4 || stacks.length > 2 ? 0.4 : 1.6;
  const steps = stacks.flatMap((stack, n) => stack.map(() => n * gap)).map((gaps, n) => gaps + n);
  return (
    <>
      <span class="stacks" style={{ "--steps": steps.at(-1) }}>
        {stacks.flat().map((code, n) => (
          <Piece key={code} code={code} style={{ "--step": steps[n] }} />
        ))}
      </span>
      <span class="ribbon" aria-hidden>
        <b>{pile.value}</b>
        {fixed && <Icon name="lock" />}
        {points > 0 && <span class="pile-points">{points}</span>}
        {pile.owners.map((seat) => <Face at={scene} seat={seat} />)}
      </span>
    </>
  );
}

export function inspectPile(scene: Scene, pile: PileData) {
  const { stacks, fixed } = shapeOf(scene, pile);
  openSheet(() => (
    <Sheet title={pileTitle(scene, pile)}>
      <p>{ownersSentence(scene, pile)} {fixed && wordsOf(scene)("table.fixedMeans")}</p>
      <div class="spread">
        {stacks.map((stack) => (
          <span>
            {stack.map((code) => <Card code={code} points={scene.rules.card_points[code]} />)}
          </span>
        ))}
      </div>
    </Sheet>
  ));
}
