// Descent's runs. One seed is too few: a recipe's numbers decide only some of the floors.

import type { Game } from '../../src/engine/game.ts';
import type { Run } from '../../src/run/run.ts';
import { botPlays, runOf } from '../../tests/support/play.ts';
import { repeated } from './repeated.ts';

const SEEDS = 16;

export function descentRuns(game: Game): Record<string, Run> {
  const seeds = Array.from({ length: SEEDS }, (_, i) => `floors ${i + 1}`);
  const idled = repeated(runOf(game, { level: '@..>' }), ['wait'], 120, false);
  return {
    ...Object.fromEntries(seeds.map((seed) => [seed, botPlays(runOf(game, { seed }))])),
    'far over par, with every take-back': botPlays(repeated(idled, ['fire'], 120, false)),
  };
}
