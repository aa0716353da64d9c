import { CELL, moved } from '../../../engine/grid.ts';
import type { Sprite } from '../../../engine/scene.ts';
import { aimsOf, isWarning } from '../rules/arrows.ts';
import { foeDefinition } from '../rules/content.ts';
import { foeAt } from '../rules/foes.ts';
import { cellOf, FLOOR, groundAt, rangeFrom, roomOf } from '../rules/room.ts';
import type { Foe, Rogue } from '../rules/state.ts';
import { TURN } from './motion.ts';

/** A pointer for each way that a foe shoots, and its line of fire if it shows one. */
export function aimSprites(state: Rogue, foe: Foe): Sprite[] {
  const room = roomOf(state);
  const at = foeAt(state, foe);
  const warns = isWarning(state, foe);
  return aimsOf(state, foe).flatMap((way, i): Sprite[] => {
    const next = moved(at, way, CELL);
    const turn = TURN[way];
    const glyph = warns && groundAt(room, cellOf(next)) === FLOOR ? '?' : '';
    const id = `${foe.id}-${i}`;
    const aim: Sprite = { id: `aim${id}`, kind: 'aim', ...next, turn, pose: +warns, glyph };
    if (!foeDefinition(foe).shots?.showsLane) return [aim];
    const stretch = rangeFrom(room, foe, way);
    const middle = moved(at, way, ((stretch + 1) * CELL) / 2);
    return [{ id: `lane${id}`, kind: 'lane', ...middle, turn, stretch, opacity: +warns }, aim];
  });
}

/** The room's foes, with any boss in front. */
export function foeSprites(state: Rogue): Sprite[] {
  return [...roomOf(state).foes]
    .sort((a, b) => +foeDefinition(a).isBoss - +foeDefinition(b).isBoss)
    .flatMap((foe) => {
      const body = { id: `foe${foe.id}`, kind: foe.kind, ...foeAt(state, foe) };
      return foeDefinition(foe).sprites(state, foe, body);
    });
}
