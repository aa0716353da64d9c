import { DIRECTIONS, moved, same, type Direction } from '../../../engine/grid.ts';
import { DOORWAY } from '../rules/doors.ts';
import { bossOf, COLUMNS, isWalkable, roomOf } from '../rules/room.ts';
import { type Rogue, type Stance } from '../rules/state.ts';

/** A stance that the hero can get into. Walking is the only way to turn, so the facing counts. */
export interface Approach extends Stance {
  readonly steps: number;
  readonly from: Approach | null;
}

export function keyOf({ x, y, way }: Stance): number {
  return (y * COLUMNS + x) * 4 + DIRECTIONS.indexOf(way);
}

/** Every stance that can be reached within the room, nearest first. */
export function* approaches(state: Rogue): Generator<Approach, void> {
  const room = roomOf(state);
  const boss = bossOf(room);
  const { x, y, way } = state.hero;
  const queue: Approach[] = [{ x, y, way, steps: 0, from: null }];
  const seen = new Set(queue.map(keyOf));
  for (const from of queue) {
    yield from;
    for (const way of DIRECTIONS) {
      const ahead = moved(from, way);
      if (same(ahead, DOORWAY[way]) || (boss && same(ahead, boss))) continue;
      const { x, y } = isWalkable(room, ahead) ? ahead : from;
      const next = { x, y, way, steps: from.steps + 1, from };
      if (seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      queue.push(next);
    }
  }
}

export function routeOf({ from, way }: Approach): Direction[] {
  return from ? [...routeOf(from), way] : [];
}

export function nearest(state: Rogue, isGoal: (stance: Stance) => boolean): Approach | null {
  for (const approach of approaches(state)) if (isGoal(approach)) return approach;
  return null;
}
