import { DIRECTIONS, distance, moved, same, withGlyph, type Point } from '../../../engine/grid.ts';
import { rowsOf } from '../../../engine/level/sheet.ts';
import { dice, stream, type Dice } from '../../../engine/random.ts';
import { floorTuningOf, tuningOf, type Tuning } from '../tuning.ts';
import { DOORWAY } from './doors.ts';
import { furnish } from './furnish.ts';
import { BOSS_DOOR, CRACKED, DOOR, MIDDLE } from './room.ts';
import type { Rogue, Room } from './state.ts';

export interface Floor {
  readonly rooms: readonly Room[];
  /** The hero's cell, in the one room that is visited. */
  readonly start: Point;
}

/** A place on the map, and how many doors it is from the start. */
interface Plot extends Point {
  readonly depth: number;
}

type Landmarks = Partial<Record<keyof Tuning['landmarks'], Plot>>;

function neighbours(plots: readonly Plot[], place: Point): number {
  return plots.filter((plot) => distance(plot, place) === 1).length;
}

/** A new room touches only its parent, so two rooms side by side on the map always share a door. */
function growTree(random: Dice, size: number, { columns, rows }: Tuning['spread']): Plot[] {
  const plots = [{ x: random.roll(columns), y: random.roll(rows), depth: 0 }];
  while (plots.length < size) {
    const buds = plots
      .flatMap((plot) => DIRECTIONS.map((way) => ({ ...moved(plot, way), depth: plot.depth + 1 })))
      .filter(({ x, y }) => x >= 0 && y >= 0 && x < columns && y < rows)
      .filter((bud) => neighbours(plots, bud) === 1 && !plots.some((plot) => same(plot, bud)));
    if (buds.length === 0) return growTree(random, size, { columns, rows });
    plots.push(random.pick(buds));
  }
  return plots;
}

/** Shares out the dead ends, or gives null when the tree has too few of the right kind. */
function placeLandmarks(plots: readonly Plot[], staffWithin: number | null): Landmarks | null {
  // None is next to the start: each is worth at least one fight.
  const [boss, key, ...others] = plots
    .filter((plot) => plot.depth > 1 && neighbours(plots, plot) === 1)
    .sort((a, b) => b.depth - a.depth);
  const staff = others.findLast(({ depth }) => depth <= (staffWithin ?? 0));
  return key && (staff || staffWithin === null) ? { start: plots[0], boss, key, staff } : null;
}

function mirror(random: Dice, text: string): string[] {
  const swap = (row: string, pair: string): string[] =>
    [...row].map((glyph) => (pair.includes(glyph) ? pair.replace(glyph, '') : glyph));
  let rows = rowsOf(text);
  if (random.roll(2)) rows = rows.map((row) => swap(row, '<>').reverse().join(''));
  if (random.roll(2)) rows = rows.map((row) => swap(row, '^v').join('')).reverse();
  return rows;
}

export function growFloor(at: Pick<Rogue, 'seed' | 'version' | 'stage'>): Floor {
  const { landmarks: texts, spread, staffWithin } = tuningOf(at);
  const { rooms: size, logRooms, logPool, howlerPool } = floorTuningOf(at);
  const random = dice(stream(at.seed, `floor ${at.stage}`));
  let plots: Plot[];
  let landmarks: Landmarks | null;
  do {
    plots = growTree(random, size, spread);
    landmarks = placeLandmarks(plots, at.stage === 1 ? staffWithin : null);
  } while (!landmarks);

  const { start, boss, key, staff } = landmarks;
  const logs = random.shuffle(logPool).slice(0, logRooms);
  const fights = size - logRooms - (staff ? 4 : 3);
  const deck = random.shuffle([...logs, ...random.shuffle(howlerPool).slice(0, fights)]);
  const special = new Map([
    [start, texts.start],
    [boss, texts.boss],
    [key, texts.key],
    [staff, texts.staff],
  ]);
  const rooms = plots.map((plot) => {
    let rows = mirror(random, special.get(plot) ?? deck.pop() ?? texts.start);
    for (const way of DIRECTIONS) {
      const next = plots.find((other) => same(other, moved(plot, way)));
      const sides = [plot, next];
      const door = sides.includes(boss) ? BOSS_DOOR : sides.includes(staff) ? CRACKED : DOOR;
      if (next) rows = withGlyph(rows, DOORWAY[way], door);
    }
    return furnish(plot === start ? withGlyph(rows, MIDDLE, '@') : rows, plot);
  });
  return { rooms, start: MIDDLE };
}
