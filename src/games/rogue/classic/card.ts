import type { Card } from '../../../engine/card.ts';

export const card: Card = {
  id: 'rogue',
  family: 'rogue',
  version: 1,
  accent: '#8fc2ff',
  isClassic: true,
  minutes: 6,
  keys: [
    [
      {
        up: ['ArrowUp'],
        left: ['ArrowLeft'],
        down: ['ArrowDown'],
        right: ['ArrowRight'],
        use: ['w'],
        fire: ['x'],
      },
    ],
  ],
  texts: {
    en: {
      title: 'ICRogue',
      goal: 'Find the staff, climb the cave and beat the Master of Explosions.',
      stage: (floor) => `Floor ${floor}`,
      controls: {
        up: 'North',
        down: 'South',
        left: 'West',
        right: 'East',
        use: 'Use',
        fire: 'Fire',
      },
    },
    fr: {
      title: 'ICRogue',
      goal: 'Trouvez le bâton, gravissez la grotte et battez le Maître des explosions.',
      stage: (floor) => `Étage ${floor}`,
      controls: {
        up: 'Nord',
        down: 'Sud',
        left: 'Ouest',
        right: 'Est',
        use: 'Agir',
        fire: 'Tirer',
      },
    },
  },
};
