import type { Point } from '../../../engine/grid.ts';
import type { Rng } from '../../../engine/random.ts';
import type { GameState, StartOptions } from '../../../engine/rules.ts';
import type { Hose, Prize, Size } from '../tuning.ts';

/** Left or right, as the sign of a change in `x`. */
export type Way = -1 | 1;

export interface Arena {
  /** Rows of `.` for air, `#` for solid platforms and `=` for breakable ones. */
  readonly rows: readonly string[];
  /** Spares the flames a search of `rows` where there is only air. */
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
  readonly size: Size;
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

/** A jet or a shot. `x` and `y` are its tip. */
export interface Water extends Point {
  readonly id: number;
  /** The player who sprayed it. */
  readonly by: number;
}

export interface Bonus extends Point {
  readonly id: number;
  readonly prize: Prize;
  /** Ticks that it has left on the floor. */
  readonly stay: number;
}

/** What a run carries from one attempt at a round to the next. */
export interface Career extends StartOptions {
  readonly stage: number;
  /** Lives lost in this round: each attempt is drawn afresh. */
  readonly attempt: number;
  /** Each player's score as the round began. */
  readonly banked: readonly number[];
  readonly lives: number;
  readonly drops: Rng;
}

export interface Smoke extends GameState, Career {
  readonly arena: Arena;
  readonly hose: Hose;
  readonly pace: number;
  /** Ticks since the attempt began. */
  readonly age: number;
  /** Ticks left on the clock. */
  readonly time: number;
  /** Ticks left of the pause after a lost life. */
  readonly beat: number;
  /** Ticks left for which hits score double. */
  readonly doubled: number;
  readonly nextId: number;
  readonly crew: readonly Firefighter[];
  readonly flames: readonly Flame[];
  readonly water: readonly Water[];
  readonly bonuses: readonly Bonus[];
}

export type SmokeEvent =
  | { readonly type: 'hurry' | 'timeUp' | 'restarted' }
  | { readonly type: 'bounced'; readonly at: Point }
  | { readonly type: 'bumped' | 'burnt'; readonly at: Point; readonly by: number }
  | { readonly type: Hose | 'missed' | 'broke'; readonly at: Point; readonly water: Water }
  | {
      readonly type: 'split' | 'doused';
      readonly at: Point;
      readonly water: Water;
      readonly size: Size;
      readonly points: number;
    }
  | { readonly type: 'dropped' | 'faded'; readonly at: Point; readonly prize: Prize }
  | { readonly type: Prize | 'cleared'; readonly at: Point; readonly points?: number };

/** What has happened so far in one tick. Each part of the tick adds to it. */
export type Events = SmokeEvent[];

export function awarded(state: Smoke, player: number, points: number): Smoke {
  return {
    ...state,
    score: state.score + points,
    crew: state.crew.map((it, i) => (i === player ? { ...it, score: it.score + points } : it)),
  };
}
