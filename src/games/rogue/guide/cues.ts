import { CELL, centre, distance, moved } from '../../../engine/grid.ts';
import { heardFrom, type Cue } from '../../../engine/cues.ts';
import { foeAt, hurtsOnTouch } from '../rules/foes.ts';
import { heroAt } from '../rules/hero.ts';
import { roomOf } from '../rules/room.ts';
import type { Rogue } from '../rules/state.ts';

/** The cue falls silent for a threat that is this many cells away. */
const EARSHOT = 10;

/** The nearest danger: an arrow that is coming this way, a bomb, or a foe that hurts on touch. */
export function cues(state: Rogue): Cue[] {
  const at = heroAt(state);
  const [nearest] = [
    ...state.arrows.filter((it) => distance(moved(it, it.way), at) < distance(it, at)),
    ...state.bombs.map(centre),
    ...roomOf(state).foes.flatMap((foe) => (hurtsOnTouch(foe) ? foeAt(state, foe) : [])),
  ].sort((a, b) => distance(a, at) - distance(b, at));
  const nearness = nearest ? 1 - distance(nearest, at) / (EARSHOT * CELL) : 0;
  if (!nearest || nearness <= 0) return [];
  const every = 54 - 45 * nearness;
  return [{ id: 'threat', group: 'threats', voice: 'beacon', every, ...heardFrom(at, nearest) }];
}
