import {
  DIRECTIONS,
  findGlyphs,
  moved,
  OPPOSITE,
  same,
  type Direction,
  type Point,
} from '../../../engine/grid.ts';
import { COLUMNS, FLOOR, groundAt, ROWS, TRAIL } from './room.ts';
import type { Foe, Item, Room, Stance } from './state.ts';

export const AIMS: Readonly<Record<string, readonly Direction[]>> = {
  '^': ['up'],
  v: ['down'],
  '<': ['left'],
  '>': ['right'],
  x: DIRECTIONS,
};
const ITEMS: Readonly<Record<string, Item['kind']>> = { k: 'key', '/': 'staff', h: 'heart' };

/** The ways that a trail goes on from a cell. */
export function trailsFrom(ground: readonly string[], cell: Point): Direction[] {
  return DIRECTIONS.filter((way) => groundAt({ ground }, moved(cell, way)) === TRAIL);
}

/** A log goes straight on where it can, round a corner where it must, and back from a dead end. */
function lapFrom(ground: readonly string[], start: Point): Stance[] {
  const first: Stance = { ...start, way: trailsFrom(ground, start).at(-1) ?? 'down' };
  const lap = [first];
  // Only a forked trail, which the level's check refuses, fails to come back to its start.
  for (let last = first; lap.length < 4 * COLUMNS * ROWS; lap.push(last)) {
    const cell = moved(last, last.way);
    const back = OPPOSITE[last.way];
    const onward = trailsFrom(ground, cell).filter((way) => way !== back);
    last = { ...cell, way: onward.includes(last.way) ? last.way : (onward[0] ?? back) };
    if (same(last, first) && last.way === first.way) break;
  }
  return lap;
}

/** Makes a room of its level text. */
export function furnish(rows: readonly string[], { x, y }: Point): Room {
  const ground = rows.map((row) => row.replaceAll('L', TRAIL).replace(/[v^<>xMkh/@]/g, FLOOR));
  // First shots are staggered, and late enough for a whole warning. A log's come between two
  // cells, so that it has been seen to turn.
  const foes = findGlyphs(rows, '^v<>xLM').map((cell, id): Foe => {
    const glyph = groundAt({ ground: rows }, cell);
    const aims = AIMS[glyph];
    if (aims) return { kind: 'howler', id, ...cell, aims, firstShot: 30 + ((id * 50) % 120) };
    return glyph === 'L'
      ? { kind: 'log', id, path: lapFrom(ground, cell), firstShot: 30 + ((id * 20) % 60) }
      : { kind: 'boss', id, ...cell, hits: 0, since: 0, landing: null, isReeling: false };
  });
  const items = findGlyphs(rows, 'k/h').map((cell): Item => ({
    kind: ITEMS[groundAt({ ground: rows }, cell)] ?? 'heart',
    ...cell,
  }));
  return { x, y, ground, foes, items, isVisited: rows.some((row) => row.includes('@')) };
}
