import { tone, type Sound } from '../engine/feedback.ts';

/** The sounds of the arcade itself, the same in all games. */
export const CUES = {
  peril: [tone('sine', 110, 60, 140, 1), tone('sine', 100, 55, 180, 0.9, 190)],
} satisfies Record<string, Sound>;
