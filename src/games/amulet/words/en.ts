import { COMPASS } from '../../../engine/compass.ts';
import type { GameTexts } from '../../../engine/game.ts';
import type { Direction } from '../../../engine/grid.ts';
import { counter } from '../../../engine/language.ts';
import type { AmuletEvent, Obstacle } from '../rules.ts';

const count = counter('en');
const compass = COMPASS.en;

const texts: GameTexts<AmuletEvent['type']> = {
  rules: [
    'Nothing moves until you do, and nothing can hurt you.',
    'Par is the shortest way. Match it for the full 1000 points.',
  ],
  byEar: 'Each move tells you where the amulet is. North is up.',
  onward: 'Play again',
  sounds: { walked: 'Footstep', bumped: 'Bump', found: 'Amulet found' },
};

export const en = {
  texts,
  movesLabel: 'Moves',
  parLabel: 'Par',
  amulet: (where: string) => `amulet, ${where}`,
  blocked: (by: Obstacle, way: Direction) => `${by} to the ${compass.toward[way]}`,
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
  compass,
  levels: {
    antechamber: 'The antechamber',
    pillars: 'Hall of pillars',
    coil: 'The coil',
    soNear: 'So near',
    catacombs: 'The catacombs',
  },
  legend: { floor: 'floor', wall: 'wall', player: 'player', amulet: 'amulet' },
};

export type Words = typeof en;
