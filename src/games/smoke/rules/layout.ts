import { CELL, findGlyphs, TICKS_PER_SECOND } from '../../../engine/grid.ts';
import type { Sheet } from '../../../engine/level/sheet.ts';
import { dice, stream } from '../../../engine/random.ts';
import { FLAMES } from '../content.ts';
import type { Round, Tuning } from '../tuning.ts';
import { arenaOf, middleOf } from './arena.ts';
import { burns, willEver, type Place } from './flames.ts';
import type { Progress, Flame, Smoke } from './state.ts';

/** How a round begins. */
export interface Layout extends Pick<Smoke, 'arena' | 'hose' | 'pace' | 'flames'> {
  /** Where the first firefighter stands, then the second. */
  readonly posts: readonly number[];
  /** In ticks, where a level sets its own. */
  readonly time?: number;
}

/** Past the last encore, that one repeats. */
function roundOf(stage: number, { rounds, encores }: Tuning): Round {
  return [...rounds, ...encores].slice(0, stage).reduce((_, later) => later);
}

/** Whether a flame would reach someone who stands at `x` before they have had time to look. */
export function isAmbush(
  flame: Flame,
  x: number,
  place: Place,
  ticks = place.tuning.grace,
): boolean {
  return willEver(flame, place, ticks, (it) => burns(it, x, place));
}

/** A round of the built-in game. Each flame has a lane of the street, so none hides another. */
export function randomLayout(progress: Progress): Layout {
  const { tuning } = progress;
  const { columns, rows } = tuning;
  const { flames: kinds, hose, pace } = roundOf(progress.stage, tuning);
  const luck = dice(stream(progress.seed, `layout ${progress.stage} ${progress.attempt}`));
  const middle = columns / 2;
  const posts = (progress.players > 1 ? [middle - 2, middle + 1] : [middle]).map(middleOf);
  const arena = arenaOf(Array<string>(rows).fill('.'.repeat(columns)), middle, tuning);
  const lane = arena.width / kinds.length;

  const flames = luck.shuffle(kinds).map((kind, id) => {
    const { radius, peak } = FLAMES[kind];
    const y = arena.floor - peak - radius;
    const starts = Array.from({ length: columns }, (_, column) => middleOf(column))
      .filter((x) => x - radius >= id * lane && x + radius <= (id + 1) * lane)
      .flatMap((x) =>
        ([-1, 1] as const).map((way): Flame => ({ id, kind, born: 0, x, y, way, fall: 0 })),
      );
    const flame = luck
      .shuffle(starts)
      .find((it) => !posts.some((x) => isAmbush(it, x, { tuning, arena, pace }, tuning.calm)));
    if (!flame) throw new Error('A lane has no safe start.');
    return flame;
  });
  return { arena, hose, pace, flames, posts };
}

/** A custom level. Its flames set off away from the firefighter, at the first round's pace. */
export function levelLayout({ rows, headers }: Sheet, tuning: Tuning): Layout {
  const column = findGlyphs(rows, '@')[0]?.x ?? 0;
  const arena = arenaOf(rows, column, tuning);
  const { pace } = roundOf(1, tuning);
  const { hoses, flames: kinds } = tuning.content;
  const flames = kinds
    .flatMap((kind) => findGlyphs(rows, FLAMES[kind].glyph).map((cell) => ({ kind, ...cell })))
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .map(({ kind, x, y }, id): Flame => {
      const way = x < column ? -1 : 1;
      return { id, kind, born: 0, x: middleOf(x), y: middleOf(y), way, fall: 0 };
    });
  const first = middleOf(column);
  const second = [first + 2 * CELL, first - 2 * CELL].find(
    (x) =>
      x >= arena.left &&
      x <= arena.right &&
      !flames.some((flame) => isAmbush(flame, x, { tuning, arena, pace })),
  );
  return {
    arena,
    hose: hoses.find((kind) => kind === headers.water) ?? hoses[0],
    pace,
    flames,
    posts: [first, second ?? first],
    time: headers.time ? parseInt(headers.time) * TICKS_PER_SECOND : undefined,
  };
}
