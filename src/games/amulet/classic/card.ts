import type { Card } from '../../../engine/card.ts';

export const card: Card = {
  id: 'amulet',
  family: 'amulet',
  version: 1,
  accent: '#ffc857',
  minutes: 1,
  isClassic: true,
  keys: [
    [
      {
        up: ['ArrowUp', 'KeyW', 'Numpad8'],
        left: ['ArrowLeft', 'KeyA', 'Numpad4'],
        down: ['ArrowDown', 'KeyS', 'Numpad2'],
        right: ['ArrowRight', 'KeyD', 'Numpad6'],
      },
    ],
  ],
  ownsBareLevels: true,
  texts: {
    en: {
      title: 'Amulet of Yendor',
      goal: 'Reach the amulet in as few moves as you can.',
      stage: () => 'The vault',
      controls: { up: 'North', down: 'South', left: 'West', right: 'East' },
    },
    fr: {
      title: 'L’Amulette de Yendor',
      goal: 'Atteignez l’amulette en un minimum de pas.',
      stage: () => 'La crypte',
      controls: { up: 'Nord', down: 'Sud', left: 'Ouest', right: 'Est' },
    },
  },
};
