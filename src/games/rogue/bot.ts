import type { Action } from '../../engine/input.ts';
import { dice } from '../../engine/random.ts';
import { errandOf, nextAction } from './guide/errands.ts';
import { choices, HORIZON, isSafe } from './guide/forecast.ts';
import type { Rogue } from './rules/state.ts';

/** Some rooms have no safe way through. The bot takes risks for the last tenth of this many ticks. */
const PATIENCE = 3600;

/** Steps to look ahead for a dodge, so as not to pick one that only delays the wound. */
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
