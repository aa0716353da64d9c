import { TICKS_PER_SECOND } from '../../../engine/grid.ts';
import { tuningOf, type Size, type Tuning } from '../tuning.ts';
import { hasRoom, isWithin } from './arena.ts';
import type { Arena, Events, Flame, Smoke } from './state.ts';

/** How far flames go sideways in one tick. It varies by a unit, so that a second adds up to `pace`. */
function driftAt(age: number, pace: number): number {
  return Math.floor((((age * pace) % TICKS_PER_SECOND) + pace) / TICKS_PER_SECOND);
}

/**
 * A flame one tick later. It moves along one axis at a time and turns back from any move that has
 * no room, so it is never inside anything, and never has to be pushed out.
 */
export function flown(flame: Flame, arena: Arena, drift: number, tuning: Tuning): Flame {
  const { radius, peak } = tuning.sizes[flame.size];
  let { x, y, way, fall } = flame;

  if (hasRoom(arena, x + way * drift, y, radius)) x += way * drift;
  else way = way < 0 ? 1 : -1;

  // The mean of the speeds before and after the tick gives a true parabola.
  const drop = Math.round((fall + tuning.gravity / 2) / TICKS_PER_SECOND);
  if (hasRoom(arena, x, y + drop, radius)) {
    y += drop;
    fall += tuning.gravity;
  } else if (drop < 0) {
    fall = 0;
  } else {
    while (hasRoom(arena, x, y + 1, radius)) y++;
    fall = -Math.round(Math.sqrt(2 * tuning.gravity * TICKS_PER_SECOND * peak));
  }
  return { id: flame.id, size: flame.size, x, y, way, fall };
}

export function flamesAfter(state: Smoke, events: Events): Flame[] {
  const tuning = tuningOf(state);
  const drift = driftAt(state.age, state.pace);
  return state.flames.map((before) => {
    const flame = flown(before, state.arena, drift, tuning);
    if (before.fall > 0 && flame.fall < 0)
      events.push({ type: 'bounced', at: { x: flame.x, y: flame.y } });
    return flame;
  });
}

/** Halves start inside the flame that they came from, where there is sure to be room. */
export function halvesOf({ x, y, size }: Flame, id: number, tuning: Tuning): Flame[] {
  if (size === 1) return [];
  const half = (size - 1) as Size;
  return ([-1, 1] as const).map((way, i) => ({
    id: id + i,
    size: half,
    x,
    y,
    way,
    fall: -tuning.hop,
  }));
}

export function hitsNeeded(flames: readonly Flame[]): number {
  return flames.reduce((hits, { size }) => hits + (1 << size) - 1, 0);
}

/** Whether a flame touches a firefighter who stands at `x`. */
export function burns(flame: Flame, x: number, { floor }: Arena, tuning: Tuning): boolean {
  const { halfWidth, height } = tuning.firefighter;
  return isWithin(
    Math.max(0, Math.abs(flame.x - x) - halfWidth),
    Math.max(0, floor - height - flame.y),
    tuning.sizes[flame.size].radius,
  );
}

/** Whether something comes true of a flame that is left alone from the start of a round. */
export function comesTo(
  first: Flame,
  { arena, pace }: Pick<Smoke, 'arena' | 'pace'>,
  tuning: Tuning,
  ticks: number,
  holds: (flame: Flame) => boolean,
): boolean {
  let flame = first;
  for (let age = 0; age < ticks && !holds(flame); age++) {
    flame = flown(flame, arena, driftAt(age, pace), tuning);
  }
  return holds(flame);
}
