import { expedition } from '../../src/games/rogue/expedition/index.ts';
import type { Measure } from '../measure.ts';
import { botWins } from './common.ts';

export function* measures(share: number): Generator<Measure> {
  yield botWins(expedition, 200 * share);
}
