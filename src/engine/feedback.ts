import type { CueGroup } from './cues.ts';
import type { Ink } from './art.ts';

export type Wave = 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';

/** A note that slides between two pitches (Hz) as it dies away. For noise they are a filter's. */
export interface Tone {
  readonly wave: Wave;
  readonly from: number;
  readonly to: number;
  readonly ms: number;
  /** From 0 to 1. */
  readonly gain: number;
  /** Milliseconds of silence before it. */
  readonly delay: number;
}

export type Sound = readonly Tone[];

export function tone(
  wave: Wave,
  from: number,
  to: number,
  ms: number,
  gain = 0.5,
  delay = 0,
): Tone {
  return { wave, from, to, ms, gain, delay };
}

/** In seconds. */
export function lengthOf(sound: Sound): number {
  return Math.max(0, ...sound.map(({ delay, ms }) => delay + ms)) / 1000;
}

/** Notes one after another, `ms` apart. */
export function jingle(wave: Wave, pitches: readonly number[], ms: number, gain = 0.5): Sound {
  return pitches.map((pitch, i) => tone(wave, pitch, pitch, ms * 1.8, gain, i * ms));
}

/** A loop of music. */
export interface Tune {
  /** The length of one slot. */
  readonly slotMs: number;
  /** `notes` has a word per slot: a note (`A3`, `C#4`), `-` to hold it, `.` to rest. */
  readonly voices: readonly {
    readonly wave: Wave;
    readonly gain: number;
    readonly notes: string;
  }[];
}

export interface Effect {
  /** Sparks flying out, a spreading ring, or a swelling cloud. */
  readonly shape: 'burst' | 'ring' | 'puff';
  readonly ink: Ink;
  /** How many cells across it grows. */
  readonly cells: number;
}

/** How the arcade answers one type of event. */
export interface Feedback {
  readonly sound: Sound;
  /** A navigation cue, such as a bump or a warning: it follows the cues' volume, and its group's switch. */
  readonly cue?: CueGroup;
  /** Plays at the event's place, under the sprites. */
  readonly effect?: Effect;
  readonly shake?: boolean;
}
