import { defineCard } from '../../define-card.ts';

export const card = defineCard({
  id: 'rogue',
  family: 'rogue',
  version: 1,
  accent: '#8fc2ff',
  isClassic: true,
  minutes: 6,
  medals: [[2500, 6000, 12_000]],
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
    title: 'ICRogue',
    goal: 'Find the staff, climb the cave and beat the Master of Explosions.',
    levelGoal: 'Beat the boss. If there is none, clear every room.',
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
});
