import { CELL } from '../../engine/grid.ts';
import type { Action } from '../../engine/input.ts';
import { endurance, foresee, isSafe, MOVES, nearest, type Future, type Move } from './forecast.ts';
import { isSheltered } from './rules/arena.ts';
import { walked, wayOf } from './rules/crew.ts';
import type { Smoke } from './rules/state.ts';
import { STEP_TICKS } from './rules/tick.ts';

/** Where to stand: at a bonus while there is time, else in the open, ahead of the nearest flame. */
function goalOf(state: Smoke, x: number): number {
  const { arena } = state;
  const bonus = nearest(state.bonuses, x);
  if (bonus && state.time > 2 * state.tuning.clock.hurry) return bonus.x;
  const flame = nearest(state.flames, x);
  if (!flame) return x;
  const spots = [];
  for (let spot = arena.left; spot <= arena.right; spot += CELL)
    spots.push({ x: spot, y: flame.y });
  const open = spots.filter((spot) => !isSheltered(arena, spot));
  return nearest(open, flame.x + flame.way * 2 * CELL)?.x ?? x;
}

/** The safe move that ends nearest the goal, or failing that the one that lasts longest. */
export function bestMove(future: Future, x: number): { move: Move; lasts: number } {
  const goal = goalOf(future.from, x);
  const gap = (move: Move): number =>
    Math.abs(goal - walked(future.from, x, wayOf(move), STEP_TICKS));
  let best = { move: 'wait' as Move, lasts: -1 };
  for (const move of [...MOVES].sort((a, b) => gap(a) - gap(b))) {
    const lasts = endurance(future, x, move);
    if (lasts > best.lasts) best = { move, lasts };
    if (lasts === future.steps) break;
  }
  return best;
}

/** Sprays when that hits and leaves everyone a way out. Forecasts assume one spray a step at most. */
export function bot(state: Smoke): Action[] {
  let calm: Future | undefined;
  for (const [shooter, { x }] of state.crew.entries()) {
    const future = foresee(state, shooter);
    // Water that hits nothing changes nothing, which saves a second forecast.
    if (!future.target) calm = future;
    else if (isSafe(future, x, 'fire')) {
      const plans = state.crew.map((it, i) => (i === shooter ? null : bestMove(future, it.x)));
      if (plans.every((plan) => !plan || plan.lasts === future.steps)) {
        return plans.map((plan) => plan?.move ?? 'fire');
      }
    }
  }
  const future = calm ?? foresee(state);
  return state.crew.map(({ x }) => bestMove(future, x).move);
}
