// Runs for what the bot never does in Night Shift and Inferno.

import type { Game } from '../../src/engine/game.ts';
import type { Action } from '../../src/engine/input.ts';
import type { Run } from '../../src/run/run.ts';
import { botPlays, runOf } from '../../tests/support/play.ts';
import { repeated } from './repeated.ts';

type Runs = Record<string, Run>;

/** Along the whole street and back, spraying. */
const PATROL = (['left', 'right'] as const).flatMap((way) =>
  Array.from({ length: 48 }, (_, i): Action => (i % 3 === 0 ? 'fire' : way)),
);

const SKY = `${'.'.repeat(16)}\n`;

/** A board with one row of fire, and one of crates or people. */
const board = (headers: string, fire: string, shelf: string): string =>
  `${headers}\n${SKY.repeat(2)}${fire}\n${SKY.repeat(4)}${shelf}\n${SKY.repeat(5)}........@.......`;

export function nightshiftRuns(game: Game): Runs {
  const on = (level: string, players = 1): Run => runOf(game, { level, players });
  const crates = board('time: 99', '...4........4...', '$x+tpvfhn$x+tpvf');
  const taken = (shelf: string, fire: string, headers = 'time: 30'): Run =>
    repeated(on(board(headers, fire, shelf)), ['fire'], 1);
  return {
    'every district': botPlays(runOf(game, { seed: 'districts' })),
    'every crate, for two': repeated(on(crates, 2), PATROL, 250),
    'embers left to grow': repeated(taken('.r......n.r.....', '.e..............'), ['wait'], 260),
    'a helmet, then burnt': repeated(
      taken('........h.......', '...4........o...'),
      ['wait'],
      300,
      false,
    ),
    'a bonus left lying': repeated(taken('........$.......', '.1..............'), ['left'], 100),
  };
}

export function infernoRuns(game: Game): Runs {
  return {
    'two on patrol': repeated(runOf(game, { seed: 'patrol', players: 2 }), PATROL, 1100),
    'left to burn': repeated(runOf(game, { seed: 'burn' }), ['wait'], 600),
    'a helmet, then burnt': repeated(
      botPlays(runOf(game, { seed: 'helmet' }), { mostSteps: 900 }),
      ['wait'],
      300,
      false,
    ),
  };
}
