import type { Card } from '../../../engine/card.ts';

const LETTERS = { left: ['KeyA', 'q'], right: ['KeyD', 'd'], fire: ['Space'] };

export const card: Card = {
  id: 'smoke',
  family: 'smoke',
  version: 1,
  accent: '#ff9a5c',
  minutes: 8,
  keys: [
    [{ ...LETTERS, left: ['ArrowLeft', ...LETTERS.left], right: ['ArrowRight', ...LETTERS.right] }],
    [LETTERS, { left: ['ArrowLeft'], right: ['ArrowRight'], fire: ['ArrowUp'] }],
  ],
  texts: {
    en: {
      title: 'Smoke Trouble',
      goal: 'Hose down the bouncing flames before time runs out.',
      stage: (round) => `Round ${round}`,
      controls: { left: 'Left', right: 'Right', fire: 'Shoot' },
    },
    fr: {
      title: 'Smoke Trouble',
      goal: 'Éteignez les flammes bondissantes dans le temps imparti.',
      stage: (round) => `Manche ${round}`,
      controls: { left: 'Gauche', right: 'Droite', fire: 'Tirer' },
    },
  },
};
