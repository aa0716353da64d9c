import { defineCard } from '../../define-card.ts';
import { card as classic } from '../classic/card.ts';

export const card = defineCard({
  id: 'nightshift',
  family: 'smoke',
  version: 1,
  accent: '#6fd6e8',
  minutes: 10,
  medals: [[50_000, 125_000, 250_000]],
  keys: classic.keys,
  texts: {
    title: 'Night Shift',
    goal: 'Choose your way through a burning city, and put out the Furnace.',
    levelGoal: classic.texts.en.goal,
    stage: (stage) => `Stage ${stage}`,
    controls: classic.texts.en.controls,
  },
});
