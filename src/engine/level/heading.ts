import type { Card } from '../card.ts';
import type { Game } from '../game.ts';
import type { Phrase } from '../language.ts';
import { fault } from './fault.ts';
import { cellsOf, type Line } from './lines.ts';
import type { LevelWords } from './words/en.ts';

const MOST_TITLE_CHARACTERS = 80;

export interface Header {
  readonly name: string;
  readonly value: string;
  readonly line: Line;
}

export function headerOf(line: Line): Header | null {
  const [, name, value] = /^(\p{L}+)\s*[:：](.*)$/u.exec(line.text) ?? [];
  return name ? { name: name.toLowerCase(), value: (value ?? '').trim(), line } : null;
}

/** A header's value without the quotes that people put round it. */
export function plainValue(header: Header): string {
  return header.value
    .replace(/^["'“‘«]|["'”’»]$/g, '')
    .trim()
    .replace(/\s+/g, ' ')
    .toLowerCase();
}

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
function isUnderline(lines: readonly Line[], index: number): boolean {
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
  return (
    !next ||
    headerOf(next) !== null ||
    length === title.text.length ||
    length !== cellsOf(next).length
  );
}

/**
 * Where the board begins. A first row of nothing but letters or digits could pass for a title, so
 * one that is all glyphs and as long as the row below it is taken for a row.
 */
export function firstRow(lines: readonly Line[], game: Game): number {
  let top = lines.findIndex((line, i) => looksLikeRow(line, game) && !isUnderline(lines, i));
  const [width, ...above] = [lines[top], ...lines.slice(0, top).reverse()].map((line) =>
    line ? cellsOf(line) : [],
  );
  for (const cells of top > 0 ? above : []) {
    if (
      isUnderline(lines, top - 1) ||
      cells.length !== width?.length ||
      !cells.every(({ glyph }) => glyphFor(glyph, game))
    )
      break;
    top--;
  }
  return top;
}

/** A line of prose as a title, without Markdown's heading and bold marks. */
function titleOf(line: Line): string {
  return line.text.replace(/^#+\s+|\s#+$/g, '').replace(/^\*\*(.+)\*\*$/, '$1');
}

/** The title, and the game's own headers in the game's order. */
export function readHeading(
  lines: readonly Line[],
  game: Game,
): { title: string; headers: Header[] } {
  const own = Object.keys(game.levels.headers);
  const names = ['game', 'title', ...own];
  const found = new Map<string, Header>();
  let prose: Header | undefined;
  let aside: Header | undefined;
  for (const line of lines) {
    const header = headerOf(line);
    if (line.isAside && !names.includes(header?.name ?? '')) {
      // Talk above a fence serves as a title only if it reads like one, and none is inside.
      const value = titleOf(line);
      if (value.length <= MOST_TITLE_CHARACTERS && !value.endsWith(':'))
        aside ??= { name: 'title', value, line };
    } else if (!header) {
      // "time 30" must not pass for a title, and leave the level with the wrong time.
      const slip = /^(\w+)(?:\s*=|\s+\d+$)/.exec(line.text) ?? /^([a-z]+)\s+\w+$/.exec(line.text);
      const name = slip?.[1]?.toLowerCase() ?? '';
      if (names.includes(name)) throw fault('bad-header', (say) => say.noColon(name), line);
      if (/[^-=_*]/.test(line.text)) prose ??= { name: 'title', value: titleOf(line), line };
    } else if (!names.includes(header.name)) {
      const message: Phrase<LevelWords> = (say) =>
        say.unknownHeader(header.name.slice(0, 40), names.join(', '));
      throw fault('unknown-header', message, line);
    } else if (found.has(header.name)) {
      throw fault('repeated-header', (say) => say.repeatedHeader(header.name), line);
    } else found.set(header.name, header);
  }
  const heading = found.get('title') ?? prose ?? aside;
  const title = heading?.value.replace(/\s+/g, ' ').trim().normalize() ?? '';
  if ([...title].length > MOST_TITLE_CHARACTERS) {
    throw fault('long-title', (say) => say.longTitle(MOST_TITLE_CHARACTERS), heading?.line);
  }
  return { title, headers: own.flatMap((name) => found.get(name) ?? []) };
}

/** The game that lines of level text name, else `unnamed`, else the one that owns bare levels. */
export function gameNamed<Named extends Card>(
  lines: readonly Line[],
  cards: readonly Named[],
  unnamed?: Named,
): { game?: Named; header?: Header } {
  const header = lines.map(headerOf).find((it) => it?.name === 'game');
  if (!header) return { game: unnamed ?? cards.find((card) => card.ownsBareLevels) };
  const name = plainValue(header);
  const game = cards.find(({ id, texts }) => [id, texts.en.title.toLowerCase()].includes(name));
  return { game, header };
}
