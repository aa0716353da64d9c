import type { Level } from '../../../engine/level/read.ts';
import { goOn, statusOf, type Run } from '../../../run/run.ts';
import { runFor } from '../../../run/seed.ts';
import { step } from '../../../run/step.ts';
import { UNASSISTED } from '../../../run/play-options.ts';

const STEP_MODE = { ...UNASSISTED, step: true };

/** Luck has a part in some levels, so the bot has a few tries, each on its own seed. */
const TRIES = 3;
const STEPS_PER_TRY = 6000;

/** Lets the game's bot play. Yields how far it has got, from 0 to 1, and returns a win or null. */
export function* searchForWin(level: Level): Generator<number, Run | null> {
  const { game } = level;
  for (let tries = 0; tries < TRIES; tries++) {
    let run = runFor({ game, level, players: 1, seed: `check-${tries + 1}` });
    for (let steps = 0; steps < STEPS_PER_TRY && statusOf(run) === 'playing'; steps++) {
      run = step(run, game.bot(run.state), STEP_MODE).run;
      if (statusOf(run) === 'won') return run;
      run = goOn(run) ?? run;
      yield (tries + steps / STEPS_PER_TRY) / TRIES;
    }
  }
  return null;
}
