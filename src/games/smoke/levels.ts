import { CELL, clamp, findGlyphs, TICKS_PER_SECOND, type Point } from '../../engine/grid.ts';
import type { LevelFormat, Sheet } from '../../engine/level/sheet.ts';
import { SHIPPED } from './classic/shipped.ts';
import { cellOf, hasRoom, isSheltered } from './rules/arena.ts';
import { comesTo } from './rules/flames.ts';
import { isAmbush, writtenLayout } from './rules/layout.ts';
import type { Flame } from './rules/state.ts';
import { tuningOf, TUNINGS } from './tuning.ts';
import type { Words } from './words/en.ts';

/** Counted once every flame is split to the smallest size. */
const MOST_FLAMES = 256;

/** A flame that has not come into the open by then is taken to be shut in. */
const WATCH = 60 * TICKS_PER_SECOND;

interface Fault {
  readonly code: keyof Words['flaws'];
  readonly cell?: Point;
  readonly header?: string;
}

function faultInHeaders({ headers: { water, time } }: Sheet): Fault | null {
  if (!/^(jet|shots)$/.test(water ?? 'jet')) return { code: 'bad-water', header: 'water' };
  const isTime =
    time === undefined || (/^\d{1,3}( ?s(ec\w*)?)?$/.test(time) && parseInt(time) >= 5);
  return isTime ? null : { code: 'bad-time', header: 'time' };
}

function faultInBoard(sheet: Sheet): Fault | null {
  const { rows } = sheet;
  const tuning = tuningOf({ version: TUNINGS.length });
  const layout = writtenLayout(sheet, tuning);
  const { arena, flames, posts } = layout;

  // The @ may mark the helmet, as `toText()` prints it, or the boots.
  const boots = cellOf(arena.floor - 1);
  const [player] = findGlyphs(rows, '@');
  const fits =
    player &&
    player.y >= boots - 1 &&
    [boots - 1, boots].every((y) => arena.rows[y]?.[player.x] === '.');
  if (!fits) return { code: 'off-floor', cell: player };
  if (flames.length === 0) return { code: 'no-flame' };

  const isInTheOpen = (flame: Flame): boolean =>
    Math.abs(flame.x - clamp(flame.x, arena.left, arena.right)) < CELL / 2 &&
    !isSheltered(arena, flame);
  let smallest = 0;
  for (const flame of flames) {
    const cell = { x: cellOf(flame.x), y: cellOf(flame.y) };
    smallest += 1 << (flame.size - 1);
    if (smallest > MOST_FLAMES) return { code: 'too-many-flames', cell };
    if (!hasRoom(arena, flame.x, flame.y, tuning.sizes[flame.size].radius))
      return { code: 'no-room', cell };
    if (isAmbush(flame, posts[0] ?? 0, layout, tuning)) return { code: 'too-near', cell };
    if (!comesTo(flame, layout, tuning, WATCH, isInTheOpen)) return { code: 'unreachable', cell };
  }
  return null;
}

export const levels: LevelFormat<Words> = {
  legend: {
    '.': (say) => say.legend.air,
    '#': (say: Words) => say.platforms['#'],
    '=': (say) => say.legend.plank,
    '@': (say) => say.legend.firefighter,
    ...Object.fromEntries(
      ([1, 2, 3, 4] as const).map((size) => [size, (say: Words) => say.sized(size)]),
    ),
  },
  aliases: Object.fromEntries([...'()*/\\A&|^$x+:'].map((glyph) => [glyph, '.'])),
  headers: {
    water: (say) => say.legend.water,
    time: (say) => say.legend.time,
  },
  most: { columns: 32, rows: 18 },
  check(sheet) {
    const fault = faultInHeaders(sheet) ?? faultInBoard(sheet);
    return fault && { ...fault, message: (say) => say.flaws[fault.code] };
  },
  shipped: SHIPPED,
};
