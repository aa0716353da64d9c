import fc from 'fast-check';
import { shippedText } from '../../src/levels/shipped.ts';
import { wordsOf } from '../../scripts/bots/index.ts';

export const SEEDED = { seed: 2026, numRuns: 20 };

export const isNonsense = (text) => !text || /undefined|NaN|null/.test(text);

export const shippedLevelsOf = (game) =>
  game.levels.shipped.map((_, i) => shippedText(game, i, wordsOf(game)));

/** Returns a generator of the ways to start a game: any seed, level and number of players. */
export const setupsOf = (game) =>
  fc.record({
    seed: fc.string({ minLength: 1 }),
    level: fc.constantFrom(null, null, null, ...shippedLevelsOf(game)),
    players: fc.integer({ min: 1, max: game.keys.length }),
  });
