import type { Game } from '../game.ts';
import { headerOf } from './heading.ts';
import { cellsOf, type Line } from './lines.ts';

/** The glyph that a typed character stands for in a game, if any. */
export function glyphFor(typed: string, { levels }: Game): string | undefined {
  for (const glyph of [typed, typed.toLowerCase(), typed.toUpperCase()]) {
    if (Object.hasOwn(levels.legend, glyph)) return glyph;
    if (Object.hasOwn(levels.aliases, glyph)) return levels.aliases[glyph];
  }
  return undefined;
}

/** Tells a row, even one with a slip in it, from a title. */
function looksLikeRow(line: Line, game: Game): boolean {
  const cells = cellsOf(line);
  const known = cells.filter(({ glyph }) => glyphFor(glyph, game));
  const marks = known.filter(({ glyph }) => !/[\p{L}\d]/u.test(glyph));
  if (line.isAside || headerOf(line) || marks.length === 0) return false;
  if (known.length === cells.length) return true;
  const opensWithWord = /^(?:#+\s+|["“«]\s*)?\p{L}{2}/u.test(line.text);
  return !opensWithWord && marks.length * 2 >= cells.length;
}

/** Some games have a glyph `=`, but under a title a line of them is more likely its underline. */
function isUnderline(lines: readonly Line[], index: number, game: Game): boolean {
  const [title, line, next] = [lines[index - 1], lines[index], lines[index + 1]];
  if (
    !title ||
    !line ||
    !/^=+$/.test(line.text) ||
    headerOf(title) ||
    !/\p{L}{2}/u.test(title.text)
  )
    return false;
  const { length } = line.text;
  if (!next || headerOf(next) || length !== cellsOf(next).length) return true;
  return (
    length === title.text.length && !cellsOf(title).every(({ glyph }) => glyphFor(glyph, game))
  );
}

/**
 * Where the board begins. A first row of nothing but letters or digits could pass for a title, so
 * one that is all glyphs and as long as the row below it is taken for a row.
 */
export function firstRow(lines: readonly Line[], game: Game): number {
  let top = lines.findIndex((line, i) => looksLikeRow(line, game) && !isUnderline(lines, i, game));
  const [width, ...above] = [lines[top], ...lines.slice(0, top).reverse()].map((line) =>
    line ? cellsOf(line) : [],
  );
  for (const cells of top > 0 ? above : []) {
    if (
      isUnderline(lines, top - 1, game) ||
      cells.length !== width?.length ||
      !cells.every(({ glyph }) => glyphFor(glyph, game))
    )
      break;
    top--;
  }
  return top;
}
