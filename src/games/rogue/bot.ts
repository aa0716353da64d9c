import type { Action } from '../../engine/input.ts';
import { dice } from '../../engine/random.ts';
import { errandOf, nextAction } from './guide/errands.ts';
import { choices, HORIZON, isSafe } from './guide/forecast.ts';
import type { Rogue } from './rules/state.ts';

/** After this many ticks in one room there may be no safe way, as up a corridor to a howler. */
const PATIENCE = 3600;

/** It looks far ahead for a dodge: one that only puts off the wound is not worth the ground. */
const FORESIGHT = 16;

/** Runs the guide's errand when that is safe, and otherwise dodges. */
export function bot(state: Rogue, foresight = FORESIGHT): Action {
  const wanted = nextAction(errandOf(state));
  const isReckless = state.clock % PATIENCE > PATIENCE * 0.9;
  if (isReckless || isSafe(state, wanted, Math.min(foresight, HORIZON))) return wanted;
  // Foes keep perfect time, so a dodge that never varied could go round in circles with them.
  const dodges = dice(state.time).shuffle<Action>([...choices(state), 'wait', 'wait', 'fire']);
  return dodges.find((action) => isSafe(state, action, foresight)) ?? wanted;
}
