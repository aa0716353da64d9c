import type { GameTexts } from '../../../../engine/game.ts';
import type { WalkEvent } from '../../rules/state.ts';
import { family } from '../../words/en.ts';

const texts: GameTexts<WalkEvent['type']> = {
  rules: [
    'Nothing moves until you do, and nothing can hurt you.',
    'Par is the shortest way. Match it for the full 1000 points.',
  ],
  byEar:
    'Each move tells you where the amulet is. North is up. Its chime comes from its side, and is higher to the north.',
  onward: 'Play again',
  sounds: family.sounds,
};

export const en = {
  ...family,
  texts,
  way: (legs: string) => `shortest way: ${legs}`,
  go: (leg: string) => `go ${leg}, for the amulet`,
  hint: 'Walk to the amulet',
  wallDoes: 'Blocks the way. Bumping into it costs no move.',
  noAmulet: 'There is no amulet. Put one " on the board.',
  twoAmulets: 'This is a second amulet. Keep only one ".',
  walledIn: 'The amulet cannot be reached. Open a way through the walls.',
  levels: {
    antechamber: 'The antechamber',
    pillars: 'Hall of pillars',
    coil: 'The coil',
    soNear: 'So near',
    catacombs: 'The catacombs',
  },
  lesson: {
    move: 'Take a step east. This chime is the amulet, on its side of you.',
    bump: 'Walk north, into the wall. This knock is a wall beside you.',
    exits: 'Ask for the exits: how far each way is open.',
    keepGoing: 'Step east, then keep going. That follows corners, and stops at a choice.',
    target: 'Pick the amulet as your target. This beacon then follows it.',
    win: 'Now reach the amulet. Its sound is lower while it is south of you.',
  },
};

export type Words = typeof en;
