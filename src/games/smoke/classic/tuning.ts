import type { FlameKind, HoseKind } from '../content.ts';
import type { Round, Tuning } from '../tuning.ts';
import { cells, cellsPerSecond, seconds } from '../units.ts';

const TINY = 'flame1';
const SMALL = 'flame2';
const BIG = 'flame3';
const HUGE = 'flame4';

const round = (hose: HoseKind, pace: number, ...flames: FlameKind[]): Round => ({
  hose,
  pace: cells(pace),
  flames,
});

/** One entry per rules version. Stored runs replay by theirs, so a released one never changes. */
export const TUNINGS: readonly Tuning[] = [
  {
    content: {
      flames: [TINY, SMALL, BIG, HUGE],
      hoses: ['jet', 'shots'],
      bonuses: ['coin', 'double', 'life'],
    },
    course: 'street',
    columns: 32,
    rows: 18,
    kerb: cells(0.25),
    gravity: cellsPerSecond(20),
    pace: cells(4),
    hop: cells(9),
    firefighter: { stride: cells(1 / 8), halfWidth: cells(0.4), height: cells(1.7) },
    reload: seconds(0.25),
    patience: 8,
    clock: { base: seconds(20), perHit: seconds(2), hurry: seconds(10), pointsPerSecond: 10 },
    lives: { first: 5, most: 9 },
    grace: seconds(1),
    calm: seconds(1.5),
    beat: seconds(1),
    bonus: {
      oneIn: 4,
      bag: ['coin', 'coin', 'coin', 'coin', 'coin', 'coin', 'double', 'double', 'double', 'life'],
      fall: cellsPerSecond(6),
      radius: cells(0.7),
      stay: seconds(8),
    },
    rounds: [
      round('jet', 4, SMALL),
      round('jet', 4.12, SMALL, SMALL),
      round('jet', 4.24, BIG, BIG),
      round('jet', 4.36, HUGE, HUGE),
      // Each round from here adds fire, since pace alone makes a round hardly any harder.
      round('shots', 4.48, HUGE, HUGE),
      round('shots', 4.6, HUGE, HUGE, BIG),
      round('shots', 4.72, HUGE, HUGE, BIG, BIG),
      round('shots', 4.84, HUGE, HUGE, HUGE),
      round('shots', 4.96, HUGE, HUGE, HUGE, BIG),
      round('shots', 5.08, HUGE, HUGE, HUGE, HUGE),
    ],
    encores: [
      round('shots', 5.2, HUGE, HUGE, HUGE, HUGE, BIG),
      round('shots', 5.32, HUGE, HUGE, HUGE, HUGE, HUGE),
      round('shots', 5.44, HUGE, HUGE, HUGE, HUGE, HUGE, BIG),
      round('shots', 5.5, HUGE, HUGE, HUGE, HUGE, HUGE, HUGE),
    ],
  },
];
