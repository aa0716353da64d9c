import type { GameEvent } from '../../engine/rules.ts';
import type { Advance, Run } from '../../run/run.ts';
import type { PlayedSteps } from '../../run/step.ts';
import { ticksDue } from '../actors/clock.ts';
import type { Context } from '../context.ts';
import type { News } from '../events.ts';
import type { Update } from './action.ts';

// The three ways that a run moves, in play and in a replay alike.

/** To a run that does not follow from the last by a tick, so nothing glides there. */
export function jumpTo(run: Run, ...news: News[]): Update {
  return { run, previous: null, lag: 0, news };
}

export function stepTo(steps: PlayedSteps): Update {
  return jumpTo(steps.run, { type: 'stepped', steps });
}

/** Plays the ticks that are due after `ms` of game time, or until `tick` gives null. */
export function tickFor(
  ms: number,
  from: Run,
  context: Context,
  tick: (run: Run) => Advance | null,
): Update {
  const { ticks, lag } = ticksDue(context.lag, ms);
  const events: GameEvent[] = [];
  let { previous } = context;
  let run = from;
  for (let i = 0; i < ticks; i++) {
    const next = tick(run);
    if (!next) break;
    previous = run.state;
    run = next.run;
    events.push(...next.events);
  }
  return { run, previous, lag, news: run === from ? [] : [{ type: 'ticked', events }] };
}
