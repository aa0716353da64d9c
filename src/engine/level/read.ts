import type { Game } from '../game.ts';
import { findGlyphs, type Point } from '../grid.ts';
import type { Lang } from '../language.ts';
import { decodeText } from '../text.ts';
import { firstRow, glyphFor, headerOf, plainValue, titleOf, type Header } from './heading.ts';
import { cellsOf, linesOf, type Line } from './lines.ts';
import { isCutShort, levelInLink } from './link.ts';
import { LEVEL_MESSAGES } from './messages.ts';
import type { Sheet } from './sheet.ts';

export const MOST_LEVEL_CHARACTERS = 65_536;
const MOST_TITLE_CHARACTERS = 80;

export interface Level {
  readonly game: Game;
  /** Empty when it has none. */
  readonly title: string;
  readonly sheet: Sheet;
  /** The tidied level, which reads back as the same level. */
  readonly text: string;
}

export interface LevelError {
  readonly code: string;
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
}

export type LevelReading = { ok: true; level: Level } | { ok: false; error: LevelError };

interface Reader {
  /** Text with no `game` header belongs to the first of these. */
  readonly games: readonly Game[];
  readonly lang: Lang;
  /** The game that the level has to be for, which also spares it the header. */
  readonly game?: Game;
}

type Place = Pick<Line, 'number' | 'column'>;

class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly place?: Place,
  ) {
    super(message);
  }
}

/** Reads level text, a level file's bytes or a link to a level. Never throws. */
export function readLevel(source: unknown, reader: Reader): LevelReading {
  try {
    return { ok: true, level: parse(textOf(source, reader.lang), reader) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { games, game, lang } = reader;
    // A bare board that is sound by itself is the first game's, not a bad one of the game asked for.
    const bare = game && readLevel(source, { games, lang });
    const { code, message, place } =
      bare?.ok && error.code !== 'wrong-game'
        ? new Refusal(
            'wrong-game',
            LEVEL_MESSAGES[lang].wrongGame(bare.level.game.id, game?.id ?? ''),
          )
        : error;
    if (!place) return { ok: false, error: { code, message } };
    const { number: line, column } = place;
    const at = LEVEL_MESSAGES[reader.lang].at(line, column);
    return { ok: false, error: { code, message: at + message, line, column } };
  }
}

function textOf(source: unknown, lang: Lang): string {
  const say = LEVEL_MESSAGES[lang];
  // A view of bytes from another frame is no instance of this frame's Uint8Array.
  const isBytes = ArrayBuffer.isView(source);
  if (typeof source !== 'string' && !isBytes) throw new Refusal('not-text', say.notText);
  const given = source as string | Uint8Array;
  if (given.length > MOST_LEVEL_CHARACTERS) {
    throw new Refusal('too-long', say.tooLong(MOST_LEVEL_CHARACTERS));
  }
  const text = typeof given === 'string' ? given : decodeText(given);
  if (isCutShort(text)) throw new Refusal('truncated', say.cutShort);
  return levelInLink(text);
}

function parse(text: string, reader: Reader): Level {
  const { games, lang } = reader;
  const say = LEVEL_MESSAGES[lang];
  const lines = linesOf(text);
  const game = gameOf(lines, reader);
  const top = firstRow(lines, game);
  const start = lines[top];
  if (!start) throw new Refusal('no-board', say.empty, lines.at(-1));

  const { title, headers } = readHeading(lines.slice(0, top), game, lang);
  const { rows, placeOf } = readBoard(lines.slice(top), game, lang);
  const values = headers.map((header) => [header.name, plainValue(header)] as const);
  const sheet = { headers: Object.fromEntries(values), rows };

  const [player, second] = findGlyphs(rows, '@');
  if (!player) throw new Refusal('no-player', say.noPlayer, start);
  if (second) throw new Refusal('two-players', say.twoPlayers, placeOf(second));
  const flaw = game.levels.check(sheet, lang);
  if (flaw) {
    const header = headers.find(({ name }) => name === flaw.header);
    throw new Refusal(
      flaw.code,
      flaw.message,
      flaw.cell ? placeOf(flaw.cell) : (header?.line ?? start),
    );
  }

  const printed = [
    ...(game === games[0] ? [] : [`game: ${game.id}`]),
    ...(title ? [`title: ${title}`] : []),
    ...values.map(([name, value]) => `${name}: ${value}`),
    ...rows,
  ];
  return { game, title, sheet, text: printed.join('\n') };
}

function gameOf(lines: readonly Line[], { games, game: asked, lang }: Reader): Game {
  const say = LEVEL_MESSAGES[lang];
  const header = lines.map(headerOf).find((it) => it?.name === 'game');
  const name = header ? plainValue(header) : (asked ?? games[0])?.id;
  const game = games.find(({ id, blurb }) =>
    [id, blurb.en.title.toLowerCase()].includes(name ?? ''),
  );
  if (!game) {
    const ids = games.map(({ id }) => id).join(', ');
    throw new Refusal('unknown-game', say.unknownGame(name?.slice(0, 40) ?? '', ids), header?.line);
  }
  if (asked && asked !== game) {
    throw new Refusal('wrong-game', say.wrongGame(game.id, asked.id), header?.line);
  }
  return game;
}

/** The title, and the game's own headers in the game's order. */
function readHeading(
  lines: readonly Line[],
  game: Game,
  lang: Lang,
): { title: string; headers: Header[] } {
  const say = LEVEL_MESSAGES[lang];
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
      if (names.includes(name)) throw new Refusal('bad-header', say.noColon(name), line);
      if (/[^-=_*]/.test(line.text)) prose ??= { name: 'title', value: titleOf(line), line };
    } else if (!names.includes(header.name)) {
      const message = say.unknownHeader(header.name.slice(0, 40), names.join(', '));
      throw new Refusal('unknown-header', message, line);
    } else if (found.has(header.name)) {
      throw new Refusal('repeated-header', say.repeatedHeader(header.name), line);
    } else found.set(header.name, header);
  }
  const heading = found.get('title') ?? prose ?? aside;
  const title = heading?.value.replace(/\s+/g, ' ').trim().normalize() ?? '';
  if ([...title].length > MOST_TITLE_CHARACTERS) {
    throw new Refusal('long-title', say.longTitle(MOST_TITLE_CHARACTERS), heading?.line);
  }
  return { title, headers: own.flatMap((name) => found.get(name) ?? []) };
}

function readBoard(
  lines: readonly Line[],
  game: Game,
  lang: Lang,
): { rows: string[]; placeOf: (cell: Point) => Place } {
  const say = LEVEL_MESSAGES[lang];
  const { most, legend } = game.levels;
  const typed = lines.map(cellsOf);
  const placeOf = ({ x, y }: Point): Place => ({
    number: lines[y]?.number ?? 1,
    column: typed[y]?.[x]?.column ?? (typed[y]?.at(-1)?.column ?? 0) + 1,
  });

  const late = lines.find(headerOf);
  if (late) throw new Refusal('late-header', say.lateHeader, late);
  const rows = typed.map((cells, y) =>
    cells
      .map(({ glyph }, x) => {
        if (x >= most.columns || y >= most.rows) {
          throw new Refusal('too-big', say.tooBig(most.columns, most.rows), placeOf({ x, y }));
        }
        const known = glyphFor(glyph, game);
        if (known) return known;
        const message = say.unknownGlyph(glyph, game.id, Object.keys(legend).join(' '));
        throw new Refusal('unknown-glyph', message, placeOf({ x, y }));
      })
      .join(''),
  );

  // The odd row out is the one to mend, even when it comes first.
  const rowsAsLong = (row: string): number => rows.filter((it) => it.length === row.length).length;
  const usual = rows.reduce((a, b) => (rowsAsLong(b) > rowsAsLong(a) ? b : a)).length;
  rows.forEach(({ length }, y) => {
    if (length === usual) return;
    const place = placeOf({ x: Math.min(length, usual), y });
    throw new Refusal('ragged-rows', say.ragged(length, usual), place);
  });
  return { rows, placeOf };
}

/** The text of one of a game's own levels, titled in the player's language. */
export function shippedText(game: Game, index: number, lang: Lang): string {
  const level = game.levels.shipped[index];
  const lines = level ? linesOf(level.text).map(({ text }) => text) : [];
  return [`game: ${game.id}`, `title: ${level?.title[lang]}`, ...lines].join('\n');
}
