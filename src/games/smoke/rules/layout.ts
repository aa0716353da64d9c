import { CELL, findGlyphs, TICKS_PER_SECOND } from '../../../engine/grid.ts';
import type { Sheet } from '../../../engine/level/sheet.ts';
import { dice, stream } from '../../../engine/random.ts';
import { tuningOf, type Round, type Size, type Tuning } from '../tuning.ts';
import { arenaOf, middleOf } from './arena.ts';
import { burns, comesTo } from './flames.ts';
import type { Career, Flame, Smoke } from './state.ts';

/** How a round begins. */
export interface Layout extends Pick<Smoke, 'arena' | 'hose' | 'pace' | 'flames'> {
  /** Where the first firefighter stands, then the second. */
  readonly posts: readonly number[];
  /** In ticks, where a level sets its own. */
  readonly time?: number;
}

function roundOf(stage: number, { rounds, encores }: Tuning): Round {
  return [...rounds, ...encores].slice(0, stage).reduce((_, later) => later);
}

/** Whether a flame would reach someone who stands at `x` before they have had time to look. */
export function isAmbush(
  flame: Flame,
  x: number,
  place: Pick<Smoke, 'arena' | 'pace'>,
  tuning: Tuning,
  ticks = tuning.grace,
): boolean {
  return comesTo(flame, place, tuning, ticks, (it) => burns(it, x, place.arena, tuning));
}

/** A round of the built-in game. Each flame has a lane of the street, so none hides another. */
export function drawnLayout(career: Career): Layout {
  const tuning = tuningOf(career);
  const { columns, rows } = tuning;
  const { flames: sizes, hose, pace } = roundOf(career.stage, tuning);
  const luck = dice(stream(career.seed, `layout ${career.stage} ${career.attempt}`));
  const middle = columns / 2;
  const posts = (career.players > 1 ? [middle - 2, middle + 1] : [middle]).map(middleOf);
  const arena = arenaOf(Array<string>(rows).fill('.'.repeat(columns)), middle, tuning);
  const lane = arena.width / sizes.length;

  const flames = luck.shuffle(sizes).map((size, id) => {
    const { radius, peak } = tuning.sizes[size];
    const y = arena.floor - peak - radius;
    const starts = Array.from({ length: columns }, (_, column) => middleOf(column))
      .filter((x) => x - radius >= id * lane && x + radius <= (id + 1) * lane)
      .flatMap((x) => ([-1, 1] as const).map((way): Flame => ({ id, size, x, y, way, fall: 0 })));
    // Half as long again as the promise, so that nobody has to leap as "ready" goes.
    const calm = tuning.grace * 1.5;
    const flame = luck
      .shuffle(starts)
      .find((it) => !posts.some((x) => isAmbush(it, x, { arena, pace }, tuning, calm)));
    if (!flame) throw new Error('A lane has no safe start.');
    return flame;
  });
  return { arena, hose, pace, flames, posts };
}

/** A custom level. Its flames set off away from the firefighter, at the first round's pace. */
export function writtenLayout({ rows, headers }: Sheet, tuning: Tuning): Layout {
  const column = findGlyphs(rows, '@')[0]?.x ?? 0;
  const arena = arenaOf(rows, column, tuning);
  const { pace } = roundOf(1, tuning);
  const flames = findGlyphs(rows, '1234').map(({ x, y }, id): Flame => {
    const size = Number(rows[y]?.[x]) as Size;
    return { id, size, x: middleOf(x), y: middleOf(y), way: x < column ? -1 : 1, fall: 0 };
  });
  const first = middleOf(column);
  const second = [first + 2 * CELL, first - 2 * CELL].find(
    (x) =>
      x >= arena.left &&
      x <= arena.right &&
      !flames.some((flame) => isAmbush(flame, x, { arena, pace }, tuning)),
  );
  return {
    arena,
    hose: headers.water === 'shots' ? 'shots' : 'jet',
    pace,
    flames,
    posts: [first, second ?? first],
    time: headers.time ? parseInt(headers.time) * TICKS_PER_SECOND : undefined,
  };
}
