import { isDirection, type Direction } from '../../../engine/grid.ts';
import type { Action } from '../../../engine/input.ts';
import { roomOf } from '../rules/room.ts';
import type { Rogue } from '../rules/state.ts';
import type { Errand } from './errands.ts';
import { after, CHOICES, doomed, woundIn } from './forecast.ts';
import { keyOf } from './ways.ts';

/** The search gives up after playing this many steps. */
const MOST_TRIES = 4000;
/** Foes keep time, so moments this many ticks apart count as the same. */
const CYCLE = 120;

interface Trial {
  readonly state: Rogue;
  readonly actions: readonly Action[];
}

function errandFrom(usual: Errand['goal'], { actions }: Trial, isRisky: boolean): Errand {
  const end = actions.findIndex((action) => !isDirection(action));
  const route = (end < 0 ? actions : actions.slice(0, end)) as Direction[];
  const then = end < 0 ? null : (actions[end] as Errand['then']);
  return { goal: usual, route, then, isRisky };
}

/**
 * For a room where the plain way gets nowhere: plays the rules breadth first, to the soonest hit,
 * kill, item or door. It takes a wound only when it finds no way without one.
 */
export function breakThrough(from: Rogue, usual: Errand | null): Errand | null {
  const [foe] = roomOf(from).foes;
  const goal = usual?.goal ?? (foe && { type: 'foe' as const, foe });
  if (!goal || doomed(from).length > 0) return usual;
  const choices: Action[] = usual?.then === 'use' ? [...CHOICES, 'use'] : [...CHOICES];
  for (const isRisky of [false, true]) {
    const queue: Trial[] = [{ state: from, actions: [] }];
    const seen = new Set<number>();
    let tries = 0;
    for (const { state: before, actions } of queue) {
      if ((tries += choices.length) > MOST_TRIES) break;
      for (const action of choices) {
        const { state, events } = after(before, action);
        if (state.status === 'lost' || (!isRisky && woundIn(events))) continue;
        const trial = { state, actions: [...actions, action] };
        const isGain = state.here === from.here ? state.gainedAt !== from.gainedAt : 'exit' in goal;
        if (isGain || (action === 'fire' && doomed(state).length > 0)) {
          return errandFrom(goal, trial, isRisky);
        }
        const key = keyOf(state.hero) * CYCLE + (state.clock % CYCLE);
        if (state.here === from.here && !seen.has(key)) queue.push(trial);
        seen.add(key);
      }
    }
  }
  return usual && { ...usual, isRisky: true };
}
