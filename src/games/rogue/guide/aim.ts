import { DIRECTIONS, moved, OPPOSITE } from '../../../engine/grid.ts';
import { foeAt } from '../rules/foes.ts';
import { cellOf, COLUMNS, rangeFrom, roomOf } from '../rules/room.ts';
import type { Rogue } from '../rules/state.ts';
import { tuningOf } from '../tuning.ts';
import type { Errand } from './errands.ts';
import { foesHit } from './forecast.ts';
import { keyOf, routeOf, waves, type Approach } from './ways.ts';

/** More steps than the longest walk across a room takes. */
const MOST_STEPS = 100;

/**
 * The way to the earliest shot that hits. For each moment it works back from where a foe will be
 * when the fireball gets there to the stances that it could come from, so it leads a moving log.
 */
export function lineUp(state: Rogue): Errand | null {
  const room = roomOf(state);
  const { pace } = tuningOf(state);
  const doomed = foesHit(state, 'wait');
  const foes = room.foes.filter(
    (foe) => !doomed.includes(foe.id) && !(foe.kind === 'boss' && foe.isReeling),
  );
  const stances = new Map<number, Approach>();
  const search = waves(state);
  for (let steps = 0; steps < MOST_STEPS && foes.length > 0; steps++) {
    for (const it of search.next().value ?? []) stances.set(keyOf(it), it);
    let best: Errand | null = null;
    for (const goal of foes) {
      // A log that is shot at from the next cell may get there first.
      for (let cells = goal.kind === 'log' ? 2 : 1; cells < COLUMNS - 2; cells++) {
        const impact = state.clock + steps * pace.hero + cells * pace.fireball;
        const target = cellOf(foeAt(state, goal, impact));
        for (const way of DIRECTIONS) {
          const { x, y } = moved(target, way, -cells);
          const stance = stances.get(keyOf({ x, y, way }));
          if (!stance || rangeFrom(room, target, OPPOSITE[way]) < cells) continue;
          const route = routeOf(stance);
          if (best && best.route.length <= route.length) continue;
          best = { goal, route, then: steps === 0 ? 'fire' : 'wait' };
        }
      }
    }
    if (best) return best;
  }
  return null;
}
