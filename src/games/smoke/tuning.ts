import { CELL, TICKS_PER_SECOND } from '../../engine/grid.ts';

export type Size = 1 | 2 | 3 | 4;
export type Hose = 'jet' | 'shots';
export type Prize = 'coin' | 'double' | 'life';

export interface Round {
  readonly flames: readonly Size[];
  readonly hose: Hose;
  /** How fast the flames go sideways. */
  readonly pace: number;
}

/** Lengths are in units, times in ticks, and speeds in units a second unless they say otherwise. */
export interface Tuning {
  readonly columns: number;
  readonly rows: number;
  /** The strip of street that shows under the firefighter's boots. */
  readonly kerb: number;
  /** The speed that a flame gains each tick as it falls. */
  readonly gravity: number;
  /** `peak` is how high a flame's underside bounces. */
  readonly sizes: Readonly<Record<Size, { radius: number; peak: number; points: number }>>;
  /** How fast the halves of a flame rise. */
  readonly hop: number;
  /** `stride` is in units a tick. The hit box is a little smaller than the drawing. */
  readonly firefighter: { stride: number; halfWidth: number; height: number };
  /** `rise` is in units a tick, and `most` is how many each player can have in the air. */
  readonly hoses: Readonly<Record<Hose, { rise: number; halfWidth: number; most: number }>>;
  readonly shotLength: number;
  readonly reload: number;
  /** How long a press waits for the hose. No longer than a step, or it would fire in the next. */
  readonly patience: number;
  readonly clock: { base: number; perHit: number; hurry: number; pointsPerSecond: number };
  readonly lives: { first: number; most: number };
  /** How long a round leaves alone a player who stands still. */
  readonly grace: number;
  /** The pause after a life is lost. */
  readonly beat: number;
  readonly bonus: {
    oneIn: number;
    /** Drawn from evenly. */
    bag: readonly Prize[];
    /** In units a tick. */
    fall: number;
    radius: number;
    stay: number;
    coin: number;
    doubled: number;
  };
  /** The last of these wins the game. */
  readonly rounds: readonly Round[];
  /** The rounds after the win. The last repeats for ever, which caps the flames and their pace. */
  readonly encores: readonly Round[];
}

const cells = (count: number): number => Math.round(count * CELL);
const seconds = (count: number): number => count * TICKS_PER_SECOND;
const round = (hose: Hose, pace: number, ...flames: Size[]): Round => ({
  hose,
  pace: cells(pace),
  flames,
});

/** One row per rules version. Stored runs replay by their row, so a released one never changes. */
export const TUNINGS: readonly Tuning[] = [
  {
    columns: 32,
    rows: 18,
    kerb: cells(0.25),
    gravity: cells(20 / TICKS_PER_SECOND),
    sizes: {
      // The two smallest bounce high enough to be walked under. Any lower, a crowd of them is a wall.
      1: { radius: cells(0.25), peak: cells(5), points: 200 },
      2: { radius: cells(0.5), peak: cells(6.5), points: 150 },
      3: { radius: cells(1), peak: cells(8), points: 100 },
      4: { radius: cells(2), peak: cells(10), points: 50 },
    },
    hop: cells(9),
    firefighter: { stride: cells(1 / 8), halfWidth: cells(0.4), height: cells(1.7) },
    hoses: {
      jet: { rise: cells(20 / TICKS_PER_SECOND), halfWidth: cells(0.15), most: 1 },
      shots: { rise: cells(26 / TICKS_PER_SECOND), halfWidth: cells(0.375), most: 2 },
    },
    shotLength: cells(0.5),
    reload: seconds(0.25),
    patience: 8,
    clock: { base: seconds(20), perHit: seconds(2), hurry: seconds(10), pointsPerSecond: 10 },
    lives: { first: 5, most: 9 },
    grace: seconds(1),
    beat: seconds(1),
    bonus: {
      oneIn: 4,
      bag: ['coin', 'coin', 'coin', 'coin', 'coin', 'coin', 'double', 'double', 'double', 'life'],
      fall: cells(6 / TICKS_PER_SECOND),
      radius: cells(0.7),
      stay: seconds(8),
      coin: 500,
      doubled: seconds(15),
    },
    rounds: [
      round('jet', 4, 2),
      round('jet', 4.12, 2, 2),
      round('jet', 4.24, 3, 3),
      round('jet', 4.36, 4, 4),
      // Each round from here adds fire, since pace alone makes a round hardly any harder.
      round('shots', 4.48, 4, 4),
      round('shots', 4.6, 4, 4, 3),
      round('shots', 4.72, 4, 4, 3, 3),
      round('shots', 4.84, 4, 4, 4),
      round('shots', 4.96, 4, 4, 4, 3),
      round('shots', 5.08, 4, 4, 4, 4),
    ],
    encores: [
      round('shots', 5.2, 4, 4, 4, 4, 3),
      round('shots', 5.32, 4, 4, 4, 4, 4),
      round('shots', 5.44, 4, 4, 4, 4, 4, 3),
      round('shots', 5.5, 4, 4, 4, 4, 4, 4),
    ],
  },
];

export function tuningOf({ version }: { readonly version: number }): Tuning {
  const tuning = TUNINGS[version - 1];
  if (!tuning) throw new Error(`Smoke Trouble has no rules version ${version}.`);
  return tuning;
}
