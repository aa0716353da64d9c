import type { Action, Input } from '../engine/input.ts';
import type { GameEvent, GameState } from '../engine/rules.ts';
import type { Run } from '../run/run.ts';
import type { Plan } from '../run/seed.ts';
import type { PlayedSteps } from '../run/step.ts';
import type { PlayOptions } from '../run/play-options.ts';
import type { Replay } from '../run/replay.ts';

/** The chart's only ways to the outside world. */
export interface Outside {
  /** What each player holds for the next tick. */
  readonly poll: (players: number) => readonly Input[];
  /** A new run, with a fresh seed if the plan has none. */
  readonly deal: (plan: Plan) => Run;
}

export interface Context extends Outside {
  readonly run: Run | null;
  /** What a restart starts. */
  readonly plan: Plan | null;
  readonly style: PlayOptions;
  /** The state one tick ago and the part of a tick since, for drawing between ticks. */
  readonly previous: GameState | null;
  readonly lag: number;
  readonly tape: Replay | null;
  /** A replay's speed. */
  readonly pace: number;
}

export type FlowEvent =
  | { type: 'start'; plan: Plan }
  | { type: 'reopen'; plan: Plan; run: Run }
  | { type: 'watch'; tape: Replay }
  | { type: 'frame'; ms: number }
  | { type: 'act'; actions: readonly Action[] }
  | { type: 'keepGoing'; actions: readonly Action[] }
  | { type: 'travel'; route: readonly Action[] }
  | { type: 'restyle'; style: PlayOptions }
  | { type: 'seek'; tick: number }
  | { type: 'pace'; pace: number }
  | { type: 'pause' | 'resume' | 'next' | 'restart' | 'rewind' | 'menu' }
  | { type: 'watchStep' | 'takeOver' };

/** What the chart tells speech, sound, effects and saving. */
export type News =
  /** A new run, dealt or taken over from a replay. */
  | { type: 'dealt' }
  /** Play begins on a stage, or picks up after a rewind. */
  | { type: 'began' | 'rewound' }
  | { type: 'ticked'; events: readonly GameEvent[] }
  | { type: 'strode'; played: PlayedSteps };

/** A change to the context, and the news of it. */
export interface Turn {
  readonly changes: Partial<Context>;
  readonly news: readonly News[];
}

/** What happened on the board, whether the clock or a step moved it. */
export function eventsIn(item: News): readonly GameEvent[] {
  if (item.type === 'ticked') return item.events;
  return item.type === 'strode' ? item.played.result.events : [];
}
