import { defineCard } from '../../define-card.ts';
import { card as classic } from '../classic/card.ts';

export const card = defineCard({
  id: 'descent',
  family: 'amulet',
  version: 2,
  accent: '#d3b0ff',
  leadsMenu: true,
  minutes: 5,
  medals: [
    [1900, 3900, 4900],
    [1800, 3700, 4800],
  ],
  keys: [[{ ...classic.keys[0]?.[0], fire: ['z', 'Backspace'], use: ['x'] }]],
  canWait: true,
  starterLevels: 3,
  icons: { fire: 'undo', use: 'restart' },
  texts: {
    title: 'Descent',
    goal: 'Outwit the monsters, floor by floor, in as few moves as you can.',
    levelGoal: 'Reach the stairs in as few moves as you can.',
    stage: (floor) => `Floor ${floor}`,
    controls: { ...classic.texts.en.controls, fire: 'Take back', use: 'Restart floor' },
    themes: [
      'The Garden',
      'The Storeroom',
      'The Ice House',
      'The Gatehouse',
      'The Ruins',
      'The Gauntlet',
      'The Echo Hall',
    ],
  },
});
