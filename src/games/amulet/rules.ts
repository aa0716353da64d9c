import { centre, findGlyphs, moved, same, type Direction, type Point } from '../../engine/grid.ts';
import type { Input } from '../../engine/input.ts';
import { findPath } from '../../engine/path.ts';
import { dice, stream } from '../../engine/random.ts';
import type { GameState, StartOptions, Rules, Tick } from '../../engine/rules.ts';
import { TUNINGS, type Tuning } from './tuning.ts';

export interface Amulet extends GameState {
  readonly tuning: Tuning;
  /** Rows of `.` for floor and `#` for wall. */
  readonly ground: readonly string[];
  readonly player: Point;
  readonly facing: Direction;
  readonly amulet: Point;
  readonly moves: number;
  /** The fewest moves that reach the amulet from the start. */
  readonly par: number;
}

export type AmuletEvent =
  | { readonly type: 'walked'; readonly at: Point }
  | {
      readonly type: 'bumped';
      readonly at: Point;
      readonly into: Obstacle;
      readonly way: Direction;
    }
  | { readonly type: 'found'; readonly at: Point; readonly points: number };

export type Obstacle = 'wall' | 'edge';

type Board = Pick<Amulet, 'ground' | 'player' | 'amulet'>;

export function obstacleAt({ ground }: Board, { x, y }: Point): Obstacle | null {
  const glyph = ground[y]?.[x];
  if (!glyph) return 'edge';
  return glyph === '#' ? 'wall' : null;
}

export function wayToAmulet(board: Board): Direction[] | null {
  return findPath(
    board.player,
    (cell) => same(cell, board.amulet),
    (cell) => !obstacleAt(board, cell),
  );
}

export function boardOf(rows: readonly string[]): Board {
  const [player] = findGlyphs(rows, '@');
  const [amulet] = findGlyphs(rows, '"');
  if (!player || !amulet) throw new Error('A board needs a player and an amulet.');
  return { ground: rows.map((row) => row.replace(/[@"]/g, '.')), player, amulet };
}

function randomBoard(seed: string, { columns, rows, player }: Tuning): Board {
  const ground = Array<string>(rows).fill('.'.repeat(columns));
  const elsewhere = findGlyphs(ground, '.').filter((cell) => !same(cell, player));
  return { ground, player, amulet: dice(stream(seed, 'amulet')).pick(elsewhere) };
}

function start({ seed, level, version }: StartOptions): Amulet {
  const tuning = TUNINGS[version - 1];
  if (!tuning) throw new Error(`Amulet has no rules version ${version}.`);
  const board = level ? boardOf(level.rows) : randomBoard(seed, tuning);
  return {
    ...board,
    status: 'playing',
    stage: 1,
    score: 0,
    tuning,
    facing: 'right',
    moves: 0,
    par: wayToAmulet(board)?.length ?? 0,
  };
}

function tick(state: Amulet, [input]: readonly Input[]): Tick<Amulet, AmuletEvent> {
  const way = input?.move;
  if (!way) return { state, events: [] };
  const player = moved(state.player, way);
  const into = obstacleAt(state, player);
  if (into) return { state, events: [{ type: 'bumped', at: centre(state.player), into, way }] };

  const at = centre(player);
  const walked = { ...state, player, facing: way, moves: state.moves + 1 };
  if (!same(player, state.amulet)) return { state: walked, events: [{ type: 'walked', at }] };

  const { atPar, perExtraMove, least } = state.tuning.points;
  const points = Math.max(least, atPar - perExtraMove * (walked.moves - state.par));
  return {
    state: { ...walked, status: 'won', score: points },
    events: [{ type: 'found', at, points }],
  };
}

export const rules: Rules<Amulet, AmuletEvent> = {
  turnBased: true,
  stepTicks: 1,
  start,
  tick,
  isSettled: () => true,
  next: () => null,
  facts: ({ player, amulet, moves }) => [player.x, player.y, amulet.x, amulet.y, moves],
};
