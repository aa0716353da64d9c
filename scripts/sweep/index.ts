// `npm run sweep [game] [share]`: is each game fair on every seed? A share of 0.1 plays a tenth.
// A game adds its own checks in a file here that has its id for a name.

import { existsSync } from 'node:fs';
import { GAMES } from '../../src/games/all.ts';
import { statusOf } from '../../src/run/run.ts';
import { botPlays, runOf } from '../../tests/support/play.ts';
import { overSeeds, sum } from '../progress.ts';

const SEEDS = { fair: 10_000, bot: 1000, strain: 1000 };

const wishes = process.argv.slice(2);
const share = Number(wishes.find(Number) ?? 1);
const names = wishes.filter((wish) => !Number(wish));
const unknown = names.find((name) => !GAMES.some(({ id }) => id === name));
if (unknown)
  throw new Error(
    `"${unknown}" is not a game. Use one of: ${GAMES.map(({ id }) => id).join(', ')}.`,
  );

function sweep(title: string, seeds: number, faultOf: (seed: string) => string | null): void {
  const count = Math.ceil(seeds * share);
  const faults = overSeeds(title, count, (seed) => {
    const fault = faultOf(seed);
    if (fault) console.log(`${title}: seed ${seed} fails: ${fault}`);
    return fault;
  }).filter(Boolean);
  console.log(`${title}: ${count - faults.length} of ${count} seeds`);
  if (faults.length > 0) process.exitCode = 1;
}

for (const game of GAMES.filter(({ id }) => names.length === 0 || names.includes(id))) {
  const file = new URL(`${game.id}.ts`, import.meta.url);
  const own = existsSync(file) ? await import(file.href) : null;
  if (own) sweep(`${game.id}, fair`, SEEDS.fair, own.checkSeed);
  sweep(`${game.id}, bot wins`, SEEDS.bot, (seed) => {
    const run = botPlays(runOf(game, { seed }));
    return statusOf(run) === 'won' ? null : `${statusOf(run)} in stage ${run.state.stage}`;
  });
  if (!own) continue;
  const strains = overSeeds<number[]>(
    `${game.id}, strain`,
    Math.ceil(SEEDS.strain * share),
    own.strain,
  );
  const means = strains[0].map((_, stage) => sum(strains.map((it) => it[stage])) / strains.length);
  console.log(`${game.id}, ${own.strainUnit}: ${means.map((mean) => mean.toFixed(3)).join(' ')}`);
}
