import type { Card } from '../engine/card.ts';
import { decode, encode } from './codec.ts';
import { findRun } from './find.ts';
import { MOST_SEED_CHARACTERS, MOST_STRETCHES, MOST_TICKS } from './limits.ts';
import { codeOf, ordersOf } from './log.ts';
import { checkOf, TICKS_PER_CHECK, type Run } from './run.ts';
import type { RunFault } from './words/en.ts';
import * as v from 'valibot';

// The inside of a run: a line of JSON, then the log, then the checks. docs/formats.md has the
// bytes. The log is in three columns because like next to like deflates better.

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const Heading = v.object({
  game: v.string(),
  seed: v.pipe(v.string(), v.nonEmpty()),
  level: v.nullable(v.string()),
  players: whole,
  rules: whole,
  stepped: v.boolean(),
  assisted: v.boolean(),
  wentOn: v.boolean(),
  stretches: whole,
  /** The check of the last state. */
  check: whole,
});

/** What a run says of itself. It can be read without its game. */
export interface RunHeading {
  readonly card: Card;
  readonly heading: v.InferOutput<typeof Heading>;
}

/** A run as read, before it is played. */
export interface Recording extends RunHeading {
  /** One per tick. */
  readonly codes: Uint16Array;
  readonly checks: readonly number[];
}

const NEWLINE = 10;

export function writeRun(run: Run): string {
  const { game, seed, level, players, version } = run.setup;
  const stretches = run.log?.length ?? 0;
  const heading: Recording['heading'] = {
    game: game.id,
    seed,
    level: level?.text ?? null,
    players,
    rules: version,
    stepped: run.stepped,
    assisted: run.assisted,
    wentOn: run.wentOn,
    stretches,
    check: checkOf(game, run.state),
  };
  const line = new TextEncoder().encode(`${JSON.stringify(heading)}\n`);
  const checks = Math.floor(run.ticks / TICKS_PER_CHECK);
  const bytes = new Uint8Array(line.length + 3 * stretches + 2 * checks);
  bytes.set(line);
  for (let stretch = run.log; stretch; stretch = stretch.before) {
    const at = line.length + stretch.length - 1;
    bytes[at] = stretch.code;
    bytes[at + stretches] = stretch.code >> 8;
    bytes[at + 2 * stretches] = stretch.ticks;
  }
  for (let link = run.checks, at = bytes.length - 2; link; link = link.before, at -= 2) {
    bytes.set([link.check, link.check >> 8], at);
  }
  return encode(bytes);
}

/** Reads only as far as a run's heading, which is all that a list of saves needs. */
export function readRunHeading(source: unknown, cards: readonly Card[]): RunHeading | RunFault {
  const bytes = bytesOf(source, NEWLINE);
  return typeof bytes === 'string' ? bytes : headingIn(bytes, cards);
}

/** Reads a run without playing it, which is quick. `reopen` then proves it. */
export function readRecording(source: unknown, cards: readonly Card[]): Recording | RunFault {
  const bytes = bytesOf(source);
  if (typeof bytes === 'string') return bytes;
  const read = headingIn(bytes, cards);
  if (typeof read === 'string') return read;

  const { stretches, players } = read.heading;
  const body = bytes.subarray(bytes.indexOf(NEWLINE) + 1);
  const counts = body.subarray(2 * stretches, 3 * stretches);
  const ticks = counts.reduce((sum, count) => sum + count, 0);
  if (stretches > MOST_STRETCHES || ticks > MOST_TICKS) return 'too-long';
  const checks = Math.floor(ticks / TICKS_PER_CHECK);
  if (body.length !== 3 * stretches + 2 * checks) return 'altered';

  const word = (low: number, high: number): number => (body[low] ?? 0) | ((body[high] ?? 0) << 8);
  const codes = new Uint16Array(ticks);
  let tick = 0;
  for (const [i, count] of counts.entries()) {
    const code = word(i, i + stretches);
    if (codeOf(ordersOf(code, players)) !== code) return 'altered';
    codes.fill(code, tick, (tick += count));
  }
  const checkAt = (_: unknown, i: number): number =>
    word(3 * stretches + 2 * i, 3 * stretches + 2 * i + 1);
  return { ...read, codes, checks: Array.from({ length: checks }, checkAt) };
}

function bytesOf(source: unknown, lastByte?: number): Uint8Array | RunFault {
  const found = findRun(source);
  return typeof found === 'string' ? found : decode(found.body, lastByte);
}

function parseHeading(line: Uint8Array): RunHeading['heading'] | null {
  try {
    return v.parse(Heading, JSON.parse(new TextDecoder().decode(line)));
  } catch {
    return null;
  }
}

function headingIn(bytes: Uint8Array, cards: readonly Card[]): RunHeading | RunFault {
  const heading = parseHeading(bytes.subarray(0, bytes.indexOf(NEWLINE)));
  if (!heading) return 'altered';
  const card = cards.find(({ id }) => id === heading.game);
  if (!card) return 'unknown-game';
  if (heading.rules > card.version) return 'newer';
  if (heading.rules < 1 || !card.keys[heading.players - 1]) return 'altered';
  return [...heading.seed].length > MOST_SEED_CHARACTERS ? 'altered' : { card, heading };
}
