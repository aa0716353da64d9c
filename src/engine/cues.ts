import { tone, type Sound } from './feedback.ts';
import { CELL, clamp, distance, type Point } from './grid.ts';

/** The player can turn each of these off. */
export const CUE_GROUPS = ['threats', 'tells', 'aim', 'walls', 'places', 'target'] as const;
export type CueGroup = (typeof CUE_GROUPS)[number];

/** All that an ear gets of a cue. */
export interface CueSound {
  /** Its timbre: one of `SHARED_VOICES`, or of the game's `voices`. */
  readonly voice: string;
  /** From -1, to the player's left, to 1. */
  readonly pan: number;
  /** Semitones above the voice's own pitch. Up is north, or high above the ground. */
  readonly pitch: number;
  /** From 0 to 1. Nearer is louder. */
  readonly gain: number;
}

/** One thing in the soundscape. It sounds as it appears or changes voice, and then at its pace. */
export interface Cue extends CueSound {
  /** Lasts as long as the thing does. */
  readonly id: string;
  readonly group: CueGroup;
  /** Ticks from one sounding to the next. `Infinity` sounds once. */
  readonly every: number;
  /** A tell's steps to go. After a step it sounds that many times, in place of a spoken countdown. */
  readonly countdown?: number;
}

/** The voices that mean the same in every game. */
export const SHARED_VOICES = {
  /** A shot now would hit. */
  linedUp: [tone('sine', 1320, 1320, 50, 0.4), tone('sine', 1980, 1980, 70, 0.3, 40)],
  /** About to be hurt where the player stands. */
  danger: [tone('square', 1500, 900, 60, 0.3), tone('square', 1500, 900, 60, 0.3, 70)],
  /** Something that blocks the way. */
  wall: [tone('triangle', 180, 150, 45, 0.7)],
  /** A way out: a door, or stairs. */
  door: [tone('noise', 500, 900, 220, 0.5), tone('sine', 330, 330, 200, 0.25)],
  /** Something to pick up. */
  item: [tone('triangle', 880, 880, 60, 0.4), tone('triangle', 1100, 1100, 90, 0.4, 60)],
  /** The target that the player has picked. */
  beacon: [tone('sine', 620, 620, 110, 0.7)],
} satisfies Record<string, Sound>;

/** A thing this many cells to one side is heard in that ear alone. */
const WIDEST_CELLS = 8;
const SEMITONES_PER_CELL = 2;
const HIGHEST_PITCH = 16;
/** A thing this many cells away, or more, is at its quietest. */
const FARTHEST_CELLS = 20;
const QUIETEST = 0.3;

/** How a thing at `at` sounds to a player at `from`, both in units. Every game places cues by this. */
export function heardFrom(from: Point, at: Point): Omit<CueSound, 'voice'> {
  const north = ((from.y - at.y) / CELL) * SEMITONES_PER_CELL;
  return {
    pan: clamp((at.x - from.x) / (WIDEST_CELLS * CELL), -1, 1),
    pitch: clamp(north, -HIGHEST_PITCH, HIGHEST_PITCH),
    gain: Math.max(QUIETEST, 1 - distance(from, at) / (FARTHEST_CELLS * CELL)),
  };
}
