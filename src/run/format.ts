import * as v from 'valibot';
import type { Game } from '../engine/game.ts';
import { readLevel } from '../engine/level/read.ts';
import { seal, unseal } from './envelope.ts';
import { MOST_SEED_CHARACTERS, MOST_STRETCHES, MOST_TICKS } from './limits.ts';
import { codeOf, ordersOf } from './log.ts';
import type { RunFault } from './messages.ts';
import { checkOf, TICKS_PER_CHECK, type Run, type Setup } from './run.ts';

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

/** A run as read, before it is played. */
export interface Recording {
  readonly setup: Setup;
  readonly heading: v.InferOutput<typeof Heading>;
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
  return seal(bytes);
}

/** Reads a run without playing it, which is quick. `reopen` then proves it. */
export function readRecording(source: unknown, games: readonly Game[]): Recording | RunFault {
  const bytes = unseal(source);
  if (typeof bytes === 'string') return bytes;
  const split = bytes.indexOf(NEWLINE);
  const heading = headingOf(bytes.subarray(0, split));
  if (!heading) return 'altered';
  const setup = setupOf(heading, games);
  if (typeof setup === 'string') return setup;

  const { stretches } = heading;
  const body = bytes.subarray(split + 1);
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
    if (codeOf(ordersOf(code, setup.players)) !== code) return 'altered';
    codes.fill(code, tick, (tick += count));
  }
  const checkAt = (_: unknown, i: number): number =>
    word(3 * stretches + 2 * i, 3 * stretches + 2 * i + 1);
  return { setup, heading, codes, checks: Array.from({ length: checks }, checkAt) };
}

function headingOf(line: Uint8Array): Recording['heading'] | null {
  try {
    return v.parse(Heading, JSON.parse(new TextDecoder().decode(line)));
  } catch {
    return null;
  }
}

function setupOf(heading: Recording['heading'], games: readonly Game[]): Setup | RunFault {
  const { seed, players, rules: version } = heading;
  const game = games.find(({ id }) => id === heading.game);
  if (!game) return 'unknown-game';
  if (version > game.rules.version) return 'newer';
  if (version < 1 || !game.keys[players - 1]) return 'altered';
  if ([...seed].length > MOST_SEED_CHARACTERS) return 'altered';
  if (heading.level === null) return { game, seed, players, version, level: null };
  const reading = readLevel(heading.level, { games, game, lang: 'en' });
  // A sound run with a level that makes no sense here uses something that a later release added.
  return reading.ok ? { game, seed, players, version, level: reading.level } : 'newer';
}
