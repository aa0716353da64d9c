import { readLevel } from '../../src/engine/level/read.ts';
import { GAMES } from '../../src/games/index.ts';
import { goOn, startRun, statusOf } from '../../src/run/run.ts';
import { step } from '../../src/run/step.ts';
import { UNASSISTED } from '../../src/run/style.ts';

export const STEP_MODE = { ...UNASSISTED, step: true };

/** A run of a game on a seed, and on a level given as text if there is one. */
export function runOf(game, { seed = 'test', level = null, players = 1 } = {}) {
  const reading = level && readLevel(level, { games: GAMES, game, lang: 'en' });
  if (reading && !reading.ok) throw new Error(reading.error.message);
  const version = game.rules.version;
  return startRun({ game, seed, players, version, level: reading ? reading.level : null });
}

/** Lets the game's bot play in step mode until it wins, loses or runs out of steps. */
export function botPlays(from, { mostSteps = 20_000, onStep = () => {} } = {}) {
  let run = from;
  for (let steps = 0; steps < mostSteps; steps++) {
    if (statusOf(run) === 'cleared') run = goOn(run);
    if (statusOf(run) !== 'playing') break;
    const stride = step(run, run.setup.game.bot(run.state), STEP_MODE);
    onStep(stride);
    run = stride.run;
  }
  return run;
}
