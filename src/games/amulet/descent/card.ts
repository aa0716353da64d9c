import type { Card } from '../../../engine/card.ts';
import { card as classic } from '../classic/card.ts';

const { en, fr } = classic.texts;

export const card: Card = {
  id: 'descent',
  family: 'amulet',
  version: 1,
  accent: '#d3b0ff',
  minutes: 5,
  keys: [[{ ...classic.keys[0]?.[0], fire: ['z', 'Backspace'], use: ['x'] }]],
  canWait: true,
  icons: { fire: 'undo', use: 'restart' },
  texts: {
    en: {
      title: 'Descent',
      goal: 'Outwit the monsters, floor by floor, in as few moves as you can.',
      stage: (floor) => `Floor ${floor}`,
      controls: { ...en.controls, fire: 'Take back', use: 'Restart floor' },
    },
    fr: {
      title: 'La Descente',
      goal: 'Déjouez les monstres, étage par étage, en un minimum de pas.',
      stage: (floor) => `Étage ${floor}`,
      controls: { ...fr.controls, fire: 'Annuler', use: 'Refaire l’étage' },
    },
  },
};
