import type { Game } from '../../engine/game.ts';
import type { Point } from '../../engine/grid.ts';
import type { LevelError } from '../../engine/level/fault.ts';
import { gameNamed, headerOf } from '../../engine/level/heading.ts';
import { cellsOf, linesOf, type Line } from '../../engine/level/lines.ts';
import { firstRow, glyphFor } from '../../engine/level/rows.ts';

/** Level text as far as it can be made out. Unlike a level it may have any flaw, and be painted. */
export interface Sketch {
  readonly game: Game;
  readonly heading: readonly string[];
  /** Rows may differ in length, and hold glyphs that the game does not know. */
  readonly rows: readonly (readonly string[])[];
}

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

const PLAYER = '@';

export const EMPTY = '.';

function boardLines(lines: readonly Line[], game: Game): Line[] {
  const top = firstRow(lines, game);
  return top < 0 ? [] : lines.slice(top).filter((line) => !headerOf(line));
}

export function sketchOf(text: string, games: readonly Game[]): Sketch {
  const lines = linesOf(text);
  const game = gameNamed(lines, games).game ?? gameNamed([], games).game;
  if (!game) throw new Error('A sketch needs a game.');
  const board = new Set(boardLines(lines, game));
  return {
    game,
    heading: lines.filter((line) => !board.has(line)).map((line) => line.text),
    rows: [...board].map((line) =>
      cellsOf(line).map(({ glyph }) => glyphFor(glyph, game) ?? glyph),
    ),
  };
}

export function textOf({ heading, rows }: Sketch): string {
  return [...heading, ...rows.map((row) => row.join(''))].join('\n');
}

/** The part that is offered for painting: never nothing, and never more than the game allows. */
export function sizeOf({ game, rows }: Sketch): Size {
  const { most } = game.levels;
  const longest = rows.reduce((length, row) => Math.max(length, row.length), 1);
  return { columns: Math.min(longest, most.columns), rows: Math.min(rows.length || 1, most.rows) };
}

/** The cell that an error points at, if it points into the board. */
export function cellAt(text: string, game: Game, { line, column }: LevelError): Point | null {
  const lines = boardLines(linesOf(text), game);
  const y = lines.findIndex(({ number }) => number === line);
  if (!lines[y]) return null;
  return { x: cellsOf(lines[y]).filter((cell) => cell.column < (column ?? 0)).length, y };
}

function padded(row: readonly string[], length: number): string[] {
  return Array.from({ length }, (_, x) => row[x] ?? EMPTY);
}

/** Every level has one player, so painting another moves the first. */
export function painted(sketch: Sketch, cells: readonly Point[], glyph: string): Sketch {
  const isMove = glyph === PLAYER;
  const rows = sketch.rows.map((row) => row.map((it) => (isMove && it === PLAYER ? EMPTY : it)));
  for (const { x, y } of isMove ? cells.slice(-1) : cells) {
    const row = rows[y] ?? [];
    rows[y] = padded(row, Math.max(row.length, x + 1)).with(x, glyph);
  }
  return { ...sketch, rows };
}

/** Grows or shrinks at the right and the bottom, but a player on the bottom row stays on it. */
export function resized(sketch: Sketch, size: Size): Sketch {
  const shift = sketch.rows.at(-1)?.includes(PLAYER) ? sketch.rows.length - size.rows : 0;
  const rows = Array.from({ length: size.rows }, (_, y) =>
    padded(sketch.rows[y + shift] ?? [], size.columns),
  );
  return { ...sketch, rows };
}
