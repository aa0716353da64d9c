// Descent's runs. One seed is too few: a recipe's numbers decide only some of the floors.

import type { Game } from '../../src/engine/game.ts';
import type { Action } from '../../src/engine/input.ts';
import type { Run } from '../../src/run/run.ts';
import { step } from '../../src/run/step.ts';
import { botPlays, runOf, STEP_MODE } from '../../tests/support/play.ts';

const SEEDS = 16;

function repeated(from: Run, action: Action, times: number): Run {
  let run = from;
  for (let i = 0; i < times; i++) run = step(run, [action], STEP_MODE).run;
  return run;
}

export function descentRuns(game: Game): Record<string, Run> {
  const seeds = Array.from({ length: SEEDS }, (_, i) => `floors ${i + 1}`);
  const idled = repeated(runOf(game, { level: '@..>' }), 'wait', 120);
  return {
    ...Object.fromEntries(seeds.map((seed) => [seed, botPlays(runOf(game, { seed }))])),
    'far over par, with every take-back': botPlays(repeated(idled, 'fire', 120)),
  };
}
