import { CELL, centre, clamp, distance, moved } from '../../../engine/grid.ts';
import type { Threat } from '../../../engine/guide.ts';
import { foeAt, hurtsOnTouch } from '../rules/foes.ts';
import { heroAt } from '../rules/hero.ts';
import { roomOf } from '../rules/room.ts';
import type { Rogue } from '../rules/state.ts';

/** The cue falls silent for a threat that is this many cells away. */
const EARSHOT = 10;

/** The nearest danger: an arrow that is coming this way, a bomb, or a foe that hurts on touch. */
export function threat(state: Rogue): Threat | null {
  const at = heroAt(state);
  const [nearest] = [
    ...state.arrows.filter((it) => distance(moved(it, it.way), at) < distance(it, at)),
    ...state.bombs.map(centre),
    ...roomOf(state).foes.flatMap((foe) => (hurtsOnTouch(foe) ? foeAt(state, foe) : [])),
  ].sort((a, b) => distance(a, at) - distance(b, at));
  const nearness = nearest ? 1 - distance(nearest, at) / (EARSHOT * CELL) : 0;
  if (!nearest || nearness <= 0) return null;
  const across = nearest.x - at.x;
  return {
    side: clamp(across / (3 * CELL), -1, 1),
    nearness,
    overhead: Math.abs(across) < CELL && nearest.y < at.y,
  };
}
