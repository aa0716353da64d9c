import { dice, stream } from '../../../engine/random.ts';
import type { Tuning } from '../tuning.ts';
import { BREEDS } from './breeds.ts';
import { makeFloor } from './floors.ts';
import type { Recipe } from './recipe.ts';
import { parOf } from './search.ts';

const RECIPES: readonly Recipe[] = [
  { monsters: 'J', feints: [1, 2], setback: 0, forgivesHaste: true, work: 7000 },
  { monsters: 'JN', feints: [2, 3], setback: 2, work: 7000 },
  { monsters: 'JRE', feints: [3, 5], setback: 5, forgivesHaste: false, work: 8000 },
  { monsters: 'JR&', feints: [4, 6], setback: 6, forgivesHaste: false, work: 8000 },
  { monsters: 'JJRS', feints: [6, 10], setback: 10, forgivesHaste: false, work: 16_000 },
];

export const TUNINGS: readonly Tuning[] = [
  {
    floors: RECIPES.length,
    breeds: BREEDS,
    canWait: true,
    takeBacks: 100,
    points: { atPar: 1000, perExtraMove: 10, least: 10 },
    makeFloor(seed, stage) {
      const recipe = RECIPES[stage - 1];
      if (!recipe) throw new Error(`Descent has no floor ${stage}.`);
      const goal = stage === RECIPES.length ? '"' : '>';
      return makeFloor(recipe, goal, dice(stream(seed, `floor ${stage}`)), stage % 2 === 1);
    },
    parOf,
  },
];
