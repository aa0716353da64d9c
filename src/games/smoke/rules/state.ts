import type { Point } from '../../../engine/grid.ts';
import type { Rng } from '../../../engine/random.ts';
import type { GameState, StartOptions } from '../../../engine/rules.ts';
import type { BonusKind, FlameKind, HoseKind } from '../content.ts';
import type { Tuning } from '../tuning.ts';

/** Left or right, as the sign of a change in `x`. */
export type Way = -1 | 1;

export interface Arena {
  /** Rows of `.` for air, `#` for solid platforms and `=` for breakable ones. */
  readonly rows: readonly string[];
  /** When false, collision checks skip `rows`. */
  readonly hasPlatforms: boolean;
  readonly width: number;
  readonly floor: number;
  /** How far a firefighter can walk each way. */
  readonly left: number;
  readonly right: number;
}

/** `x` and `y` are its middle. */
export interface Flame extends Point {
  readonly id: number;
  readonly kind: FlameKind;
  /** The state's `age` when it appeared. */
  readonly born: number;
  readonly way: Way;
  /** Its speed downward, in units a second. */
  readonly fall: number;
}

export interface Firefighter {
  readonly x: number;
  readonly facing: Way;
  readonly gait: 'standing' | 'walking' | 'blocked';
  /** Ticks until the hose can spray again. */
  readonly reload: number;
  /** Ticks for which a press that came too early still counts. */
  readonly eager: number;
  readonly isPressing: boolean;
  readonly score: number;
}

/** What one spray put in the air. `x` and `y` are its tip. */
export interface Water extends Point {
  readonly id: number;
  readonly kind: HoseKind;
  /** The player who sprayed it. */
  readonly by: number;
}

export interface Bonus extends Point {
  readonly id: number;
  readonly kind: BonusKind;
  /** Ticks that it has left on the floor. */
  readonly stay: number;
}

/** A bonus whose effect is running. */
export interface Timer {
  readonly kind: BonusKind;
  /** Ticks left. */
  readonly left: number;
}

/** What a run carries from one attempt at a round to the next. */
export interface Progress extends Omit<StartOptions, 'version'> {
  readonly tuning: Tuning;
  readonly stage: number;
  /** Lives lost in this round: each attempt is drawn afresh. */
  readonly attempt: number;
  /** Each player's score as the round began. */
  readonly banked: readonly number[];
  readonly lives: number;
  /** The generator that bonuses are drawn from. */
  readonly drops: Rng;
}

export interface Smoke extends GameState, Progress {
  readonly arena: Arena;
  readonly hose: HoseKind;
  readonly pace: number;
  /** Ticks since the attempt began. */
  readonly age: number;
  /** Ticks left on the clock. */
  readonly time: number;
  /** Ticks left of the pause after a lost life. */
  readonly beat: number;
  readonly timers: readonly Timer[];
  readonly nextId: number;
  readonly crew: readonly Firefighter[];
  readonly flames: readonly Flame[];
  readonly water: readonly Water[];
  readonly bonuses: readonly Bonus[];
}

/** An event named after a kind is that hose spraying, that flame hit or that bonus taken. */
export type SmokeEvent =
  | { readonly type: 'hurry' | 'timeUp' | 'restarted' }
  | { readonly type: 'bounced'; readonly at: Point }
  | { readonly type: 'bumped' | 'burnt'; readonly at: Point; readonly by: number }
  | { readonly type: HoseKind | 'missed' | 'broke'; readonly at: Point; readonly water: Water }
  | {
      readonly type: 'split' | 'doused' | FlameKind;
      readonly at: Point;
      readonly water: Water;
      readonly flame: Flame;
      readonly isOut: boolean;
      readonly points: number;
    }
  | { readonly type: 'dropped' | 'faded'; readonly at: Point; readonly kind: BonusKind }
  | { readonly type: BonusKind | 'cleared'; readonly at: Point; readonly points?: number };

export type EventType = SmokeEvent['type'];

/** The events that every game of the family has. */
export type CommonEventType = Exclude<EventType, FlameKind | HoseKind | BonusKind>;

/** What has happened so far in one tick. Each part of the tick adds to it. */
export type Events = SmokeEvent[];

export function awarded(state: Smoke, player: number, points: number): Smoke {
  return {
    ...state,
    score: state.score + points,
    crew: state.crew.map((it, i) => (i === player ? { ...it, score: it.score + points } : it)),
  };
}
