import { HOWLER_ROOMS } from './rooms/howlers.ts';
import { LANDMARKS } from './rooms/landmarks.ts';
import { LOG_ROOMS } from './rooms/logs.ts';

export interface FloorTuning {
  readonly rooms: number;
  /** How many of them have logs. The other fights are with howlers alone. */
  readonly logRooms: number;
  /** The rooms to draw from, as level text. */
  readonly howlerPool: readonly string[];
  readonly logPool: readonly string[];
  readonly bossHealth: number;
  readonly teleportEvery: number;
}

/** Times are in ticks, a pace in ticks per cell, and health in half hearts. */
export interface Tuning {
  /** The last one wins the game, and serves for every floor above it. */
  readonly floors: readonly FloorTuning[];
  readonly landmarks: typeof LANDMARKS;
  /** The most rooms that a floor spreads over, so that its map stays readable. */
  readonly spread: { readonly columns: number; readonly rows: number };
  readonly staffWithin: number;
  readonly pace: Readonly<Record<'hero' | 'log' | 'arrow' | 'fireball', number>>;
  readonly shootEvery: Readonly<Record<'howler' | 'log', number>>;
  readonly warning: Readonly<Record<'shot' | 'teleport', number>>;
  readonly cooldown: number;
  readonly fuse: number;
  readonly shield: number;
  /** How many cells ahead the hero can use things. */
  readonly reach: number;
  /** Two things touch when their middles are within this many units on both axes. */
  readonly touch: Readonly<Record<'arrow' | 'foe' | 'fireball', number>>;
  readonly health: number;
  readonly damage: Readonly<Record<'arrow' | 'log' | 'boss' | 'bomb', number>>;
  /** One finished room in `odds` leaves a heart. */
  readonly heart: { readonly odds: number; readonly heals: number };
  /** The boss lands from `least` to `near` cells from the hero, but one time in `strays` farther. */
  readonly landing: { readonly least: number; readonly near: number; readonly strays: number };
  readonly points: Readonly<Record<'howler' | 'log' | 'boss' | 'perSecondSaved', number>>;
  /** A floor is fast when it takes less than this for each of its rooms. */
  readonly secondsPerRoom: number;
}

/** One row per rules version. Stored runs replay by their row, so a released one never changes. */
export const TUNINGS: readonly Tuning[] = [
  {
    floors: [
      {
        rooms: 8,
        logRooms: 0,
        howlerPool: HOWLER_ROOMS.slice(0, 7),
        logPool: [],
        bossHealth: 6,
        teleportEvery: 150,
      },
      {
        rooms: 10,
        logRooms: 4,
        howlerPool: HOWLER_ROOMS.slice(5, 10),
        logPool: LOG_ROOMS.slice(0, 5),
        bossHealth: 9,
        teleportEvery: 120,
      },
      {
        rooms: 12,
        logRooms: 6,
        howlerPool: HOWLER_ROOMS.slice(8),
        logPool: LOG_ROOMS.slice(1),
        bossHealth: 12,
        teleportEvery: 90,
      },
    ],
    landmarks: LANDMARKS,
    spread: { columns: 6, rows: 4 },
    staffWithin: 3,
    pace: { hero: 10, log: 20, arrow: 10, fireball: 5 },
    shootEvery: { howler: 120, log: 60 },
    warning: { shot: 24, teleport: 36 },
    cooldown: 18,
    fuse: 180,
    shield: 60,
    reach: 3,
    // Under half a cell for an arrow, so that a step aside escapes one in the very next cell.
    touch: { arrow: 120, foe: 170, fireball: 190 },
    health: 10,
    damage: { arrow: 1, log: 1, boss: 1, bomb: 2 },
    heart: { odds: 3, heals: 2 },
    landing: { least: 2, near: 4, strays: 5 },
    points: { howler: 50, log: 100, boss: 1000, perSecondSaved: 10 },
    secondsPerRoom: 20,
  },
];

export function tuningOf({ version }: { readonly version: number }): Tuning {
  const tuning = TUNINGS[version - 1];
  if (!tuning) throw new Error(`ICRogue has no rules version ${version}.`);
  return tuning;
}

export function floorTuningOf(at: {
  readonly version: number;
  readonly stage: number;
}): FloorTuning {
  const { floors } = tuningOf(at);
  const floor = floors[Math.min(at.stage, floors.length) - 1];
  if (!floor) throw new Error(`ICRogue has no floor ${at.stage}.`);
  return floor;
}
