import { listener } from '../../tests/games/smoke/listener.ts';
import { playByEar } from '../../tests/support/by-ear.ts';
import type { Measure } from '../measure.ts';
import { overSeeds } from '../progress.ts';

export function* measures(share: number): Generator<Measure> {
  const runs = overSeeds('directions', Math.ceil(100 * share), (seed) =>
    playByEar(listener, { game: 'smoke', seed }),
  );
  const wins = runs.filter(({ status, assisted }) => status === 'won' && !assisted).length;
  yield { name: 'directions wins', value: `${wins}`, target: 'all', holds: wins === runs.length };
}
