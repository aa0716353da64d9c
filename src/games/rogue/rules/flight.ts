import { CELL, moved } from '../../../engine/grid.ts';
import type { Shot } from './state.ts';

/** A shot one tick later. Rounding the whole flight, not each tick of it, keeps the pace exact. */
export function flown(shot: Shot, pace: number): Shot {
  const age = shot.age + 1;
  const by = Math.floor((age * CELL) / pace) - Math.floor((shot.age * CELL) / pace);
  const { x, y } = moved(shot, shot.way, by);
  return { id: shot.id, x, y, way: shot.way, age };
}
