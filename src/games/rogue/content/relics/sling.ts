import { oval } from '../../../../engine/art.ts';
import { DIRECTIONS, distance, type Point } from '../../../../engine/grid.ts';
import { COAL_FLIGHT_TICKS, lobCoal } from '../../rules/bombs.ts';
import { canFireHit, foeAt } from '../../rules/foes.ts';
import { cellOf, enemiesIn, roomOf } from '../../rules/room.ts';
import type { Rogue } from '../../rules/state.ts';
import { outlinedLine, outlinedShape } from '../../view/art/shapes.ts';
import { defineRelic } from './define.ts';

/** Returns the foes that fire could hurt, each with the cell where a coal thrown now would find it. */
export function coalTargets(state: Rogue): (Point & { id: number })[] {
  return enemiesIn(roomOf(state))
    .filter((foe) => DIRECTIONS.some((way) => canFireHit(state, foe, way)))
    .map((foe) => ({ id: foe.id, ...cellOf(foeAt(state, foe, state.clock + COAL_FLIGHT_TICKS)) }));
}

export const sling = defineRelic({
  kind: 'sling',
  glyph: '⋎',
  onEvent(draft, event) {
    if (!('foe' in event) || !event.shot) return;
    const from = cellOf(event.at);
    const [target] = coalTargets(draft)
      .filter(({ id }) => id !== event.id)
      .sort((a, b) => distance(a, from) - distance(b, from));
    if (target) lobCoal(draft, from, target);
  },
  drawing: [
    ...outlinedLine('wood', 'M8 14.5V10Q3 9 3 3M8 10q5-1 5-7', 1.5),
    ...outlinedShape('flame', oval(8, 4.5, 2.3)),
  ],
  words: { name: 'sling', does: 'Fire that hits lobs a coal at the next enemy.' },
});
