// Where a firefighter walks makes no difference to the flames: only water does. So one run of the
// rules shows the flames' future, and every walk can be tried against it at little cost.

import { IDLE, inputFor, type Action, type Aids } from '../../engine/input.ts';
import type { FlameKind } from './content.ts';
import { walked, wayOf } from './rules/crew.ts';
import { burns } from './rules/flames.ts';
import type { Flame, Smoke } from './rules/state.ts';
import { STEP_TICKS, tick } from './rules/tick.ts';

/** Steps to look ahead: about one bounce of a small flame, in time to escape a trap. */
export const HORIZON = 12;

export const MOVES = ['wait', 'left', 'right'] as const;
export type Move = (typeof MOVES)[number];

/** What water can hit: a kind of flame, or a breakable platform. */
export type Target = FlameKind | 'platform';

export interface Future {
  readonly from: Smoke;
  readonly steps: number;
  /** The flames after each tick. It stops short if they all go out. */
  readonly frames: readonly (readonly Flame[])[];
  /** What the new water hits. */
  readonly target: Target | null;
}

const UNHARMED: Aids = { noDamage: true, noTimeLimit: true };

/** What comes if nobody sprays again, after one step in which `shooter`, if given, does. */
export function foresee(from: Smoke, shooter?: number, steps = HORIZON): Future {
  const idle = from.crew.map(() => IDLE);
  const first = idle.map((input, i) => (i === shooter ? inputFor('fire') : input));
  const frames: (readonly Flame[])[] = [];
  let target: Target | null = null;
  let spent: number | undefined;
  let state = from;
  for (let age = 0; age < steps * STEP_TICKS && state.status === 'playing'; age++) {
    const next = tick(state, age < STEP_TICKS ? first : idle, UNHARMED);
    state = next.state;
    frames.push(state.flames);
    for (const event of next.events) {
      if (!('water' in event) || event.water.id < from.nextId) continue;
      // One hit can set off others. The target is the flame that the water itself met.
      if ('flame' in event && event.water.id !== spent) {
        target = event.flame.kind;
        spent = event.water.id;
      }
      if (event.type === 'broke') target = 'platform';
    }
  }
  return { from, steps, frames, target };
}

/** The flame that burns someone who takes one step from `x`, if any does. */
function burnerIn(future: Future, step: number, x: number, way: number): Flame | undefined {
  const { from, frames } = future;
  for (let age = 0; age < STEP_TICKS; age++) {
    const here = walked(from, x, way, age + 1);
    for (const flame of frames[step * STEP_TICKS + age] ?? []) {
      if (burns(flame, here, from)) return flame;
    }
  }
  return undefined;
}

/** How many steps a player at `x` can survive by doing `action`, then walking as well as possible. */
export function endurance(future: Future, x: number, action: Action): number {
  const tried = new Set<number>();
  const reach = (step: number, here: number, way: number): number => {
    if (burnerIn(future, step, here, way)) return step;
    const there = walked(future.from, here, way, STEP_TICKS);
    const place = there * future.steps + step;
    let best = step + 1;
    if (tried.has(place)) return best;
    tried.add(place);
    for (const next of [0, -1, 1]) {
      if (best < future.steps) best = Math.max(best, reach(step + 1, there, next));
    }
    return best;
  };
  return reach(0, x, wayOf(action));
}

/** Whether an action leaves a way out for as far as the forecast sees. */
export function isSafe(future: Future, x: number, action: Action): boolean {
  return endurance(future, x, action) === future.steps;
}

export function nearest<Thing extends { x: number }>(
  things: readonly Thing[],
  x: number,
): Thing | undefined {
  return things.reduce<Thing | undefined>(
    (best, it) => (best && Math.abs(best.x - x) <= Math.abs(it.x - x) ? best : it),
    undefined,
  );
}
