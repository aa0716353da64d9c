import type { Blurb } from '../../engine/game.ts';
import type { Direction } from '../../engine/grid.ts';
import { COMPASS, counter } from '../../engine/language.ts';
import type { AmuletEvent, Obstacle } from './rules.ts';

const count = counter('en');

const blurb: Blurb<AmuletEvent['type']> = {
  title: 'Amulet of Yendor',
  goal: 'Reach the amulet in as few moves as you can.',
  rules: [
    'Nothing moves until you do, and nothing can hurt you.',
    'Par is the shortest way. Match it for the full 1000 points.',
  ],
  byEar: 'Each move tells you where the amulet is. North is up.',
  stage: () => 'The vault',
  onward: 'Play again',
  controls: { up: 'North', down: 'South', left: 'West', right: 'East' },
  sounds: { walked: 'Footstep', bumped: 'Bump', found: 'Amulet found' },
};

export const en = {
  blurb,
  movesLabel: 'Moves',
  parLabel: 'Par',
  amulet: (where: string) => `amulet, ${where}`,
  blocked: (by: Obstacle, way: Direction) => `${by} to the ${COMPASS.en[way]}`,
  open: (ways: string) => `open: ${ways}`,
  position: (column: number, columns: number, row: number, rows: number) =>
    `column ${column} of ${columns}, row ${row} of ${rows}`,
  tally: (moves: number, par: number) => `${count(moves, 'move')}, par ${par}`,
  noThreats: 'nothing here can hurt you',
  way: (legs: string) => `shortest way: ${legs}`,
  won: 'You found the Amulet of Yendor!',
  perfect: 'not a step wasted',
  hint: 'Walk to the amulet',
  noAmulet: 'There is no amulet. Put one " on the board.',
  twoAmulets: 'This is a second amulet. Keep only one ".',
  walledIn: 'The amulet cannot be reached. Open a way through the walls.',
};
