// `npm run by-ear`: players who get only the spoken text play a hundred seeds of each game.

import { playByEar } from '../tests/support/by-ear.ts';
import { overSeeds, sum } from './progress.ts';

const SEEDS = 100;
const WINS_NEEDED = { amulet: 100, rogue: 90, smoke: 80 };

for (const [game, needed] of Object.entries(WINS_NEEDED)) {
  const { listener } = await import(`../tests/games/${game}/listener.ts`);
  const runs = overSeeds(game, SEEDS, (seed) => playByEar(listener, { game, seed }));
  const wins = runs.filter(({ status, assisted }) => status === 'won' && !assisted);
  const words = sum(runs.map((run) => run.words)) / sum(runs.map((run) => run.steps));
  const presses = sum(wins.map((run) => run.presses)) / wins.length;
  console.log(
    `${game}: ${wins.length}/${SEEDS} won, ${words.toFixed(1)} words per step, ${Math.round(presses)} key presses per win`,
  );
  for (const run of runs)
    if (!wins.includes(run)) console.log(`  seed ${run.seed}: ${run.status} in stage ${run.stage}`);
  if (wins.length < needed) process.exitCode = 1;
}
