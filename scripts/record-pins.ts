// `npm run record-pins`: records pins for each game's newest rules version, if it has none.
// It never writes over any. `npm run check-pins` then shows which numbers they miss.

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import type { Game } from '../src/engine/game.ts';
import { DIRECTIONS, type Direction } from '../src/engine/grid.ts';
import { IDLE, type Input } from '../src/engine/input.ts';
import { shippedText } from '../src/engine/level/read.ts';
import { dice } from '../src/engine/random.ts';
import { GAMES } from '../src/games/all.ts';
import { writeRun } from '../src/run/format.ts';
import { advance, goOn, statusOf, type Run } from '../src/run/run.ts';
import { ordersFor, UNASSISTED, type PlayOptions } from '../src/run/play-options.ts';
import { checkpoints, type Pin } from '../tests/support/pins.ts';
import { botPlays, runOf } from '../tests/support/play.ts';
import { wordsOf } from '../tests/support/words.ts';

type Runs = Record<string, Run>;

const FOLDER = 'tests/fixtures/pins';
const UNHURT: PlayOptions = { ...UNASSISTED, noDamage: true };
const HELPED: PlayOptions = { ...UNHURT, noTimeLimit: true, autoFire: true };

/** Holds keys in real time, and goes on from any stage that ends meanwhile. */
function held(from: Run, inputs: readonly Input[], ticks: number, style = UNASSISTED): Run {
  const orders = ordersFor(from.setup.game, inputs, style);
  let run = from;
  for (let i = 0; i < ticks; i++) run = advance(goOn(run) ?? run, orders).run;
  return run;
}

/** Keys mashed, which get hurt and bump into things as the bot never does. */
function mashed(
  from: Run,
  { ticks = 3000, stage = Infinity, longest = 25, style = UNASSISTED } = {},
): Run {
  const { seed, players } = from.setup;
  const { roll, pick } = dice(from.ticks + seed.length);
  let run = from;
  for (let left = ticks; left > 0 && statusOf(run) !== 'lost' && run.state.stage < stage;) {
    const inputs = Array.from({ length: players }, () => ({
      move: pick([null, ...DIRECTIONS]),
      fire: roll(2) === 0,
      use: roll(4) === 0,
    }));
    const length = 1 + roll(longest);
    run = held(run, inputs, length, style);
    left -= length;
  }
  return run;
}

function walked(from: Run, move: Direction | null, ticks: number, style = UNASSISTED): Run {
  return held(from, [{ ...IDLE, move }], ticks, style);
}

function shipped(game: Game, index: number, players = 1): Run {
  return runOf(game, { level: shippedText(game, index, wordsOf(game)), players });
}

function amuletRuns(game: Game): Runs {
  const dawdled = (laps: number): Run => {
    let run = shipped(game, 0);
    for (let i = 0; i < laps; i++) run = walked(walked(run, 'left', 1), 'right', 1);
    return botPlays(run);
  };
  return { 'over par': dawdled(3), 'far over par': dawdled(30) };
}

const LOCKED = `
##############################
#/...........k##.............#
#.............##.............#
#.............##.............#
#.............##.............#
#........@....&&......M......#
#.............##.............#
#.............##.............#
#.............##.............#
#.............##.............#
##############################`;

/** Tries to use what is ahead after each step, so from every distance. */
function groping(from: Run, move: Direction, steps: number): Run {
  let run = from;
  for (let i = 0; i < steps; i++) run = held(walked(run, move, 1), [{ ...IDLE, use: true }], 12);
  return run;
}

function rogueRuns(game: Game): Runs {
  const on = (level: string, seed = 'test'): Run => runOf(game, { level, seed });
  return {
    'at a locked door': groping(on(LOCKED), 'right', 5),
    'shot to death': walked(on('>...@'), null, 1500),
    'mashed in the keep': mashed(botPlays(shipped(game, 4), { mostSteps: 60 }), { style: UNHURT }),
    'mashed in the duel': mashed(shipped(game, 3)),
    'mashed in the gauntlet': mashed(shipped(game, 0)),
  };
}

function smokeRuns(game: Game): Runs {
  return {
    'every round, assisted': mashed(runOf(game, { seed: 'rounds', players: 2 }), {
      ticks: 100_000,
      stage: 15,
      longest: 60,
      style: HELPED,
    }),
    'out of time': walked(runOf(game), 'left', 1800, UNHURT),
  };
}

/** Runs for the events and numbers that ordinary play seldom reaches. */
const RARE: Record<string, (game: Game) => Runs> = {
  amulet: amuletRuns,
  rogue: rogueRuns,
  smoke: smokeRuns,
};

function runsOf(game: Game): Runs {
  const levels = game.levels.shipped.map((_, i) => [`level ${i + 1}`, botPlays(shipped(game, i))]);
  return {
    mashed: mashed(runOf(game, { seed: 'mashed' })),
    ...RARE[game.id]?.(game),
    ...Object.fromEntries(levels),
    bot: botPlays(runOf(game, { seed: 'won' }), { mostSteps: game.id === 'smoke' ? 600 : 5000 }),
  };
}

mkdirSync(FOLDER, { recursive: true });
for (const game of GAMES) {
  const path = `${FOLDER}/${game.id}-${game.version}.json`;
  if (existsSync(path)) continue;
  const raised = new Set<string>();
  const pins = Object.entries(runsOf(game)).map(([name, run]): Pin => {
    const text = writeRun(run);
    const hashes = [...checkpoints(text, raised)].map(({ hash }) => hash).join(' ');
    console.log(`${name}: ${run.ticks} ticks, ${statusOf(run)} at stage ${run.state.stage}`);
    return { name, text, hashes };
  });
  writeFileSync(path, `${JSON.stringify(pins, null, 2)}\n`);
  console.log(`Recorded ${path}`);
  const missed = Object.keys(game.feedback).filter((type) => !raised.has(type));
  if (missed.length > 0) console.log(`No run raises: ${missed.join(', ')}`);
}
