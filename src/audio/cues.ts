import { tone, type Sound } from '../engine/feedback.ts';
import type { Threat } from '../engine/guide.ts';

/** The sounds that all games share. */
export const CUES = {
  threat: [tone('sine', 620, 620, 70, 0.7)],
  overhead: [tone('square', 1500, 900, 60, 0.3), tone('square', 1500, 900, 60, 0.3, 70)],
  peril: [tone('sine', 110, 60, 140, 1), tone('sine', 100, 55, 180, 0.9, 190)],
} satisfies Record<string, Sound>;

const SLOWEST_TICKS = 54;
const QUICKEST_TICKS = 9;

/** How long the cue waits before it sounds again: the nearer, the sooner. */
export function ticksBetweenCues({ nearness }: Threat): number {
  return SLOWEST_TICKS - (SLOWEST_TICKS - QUICKEST_TICKS) * nearness;
}

const BURSTS = [1, 2, 3, 4].map((pips): Sound =>
  Array.from({ length: pips }, (_, i) => i * (260 - pips * 45)).flatMap((delay) =>
    CUES.threat.map((pip) => ({ ...pip, delay })),
  ),
);

/** Between steps there is no time to quicken in, so the same rhythm comes as one short burst. */
export function burstFor({ overhead, nearness }: Threat): Sound {
  return overhead ? CUES.overhead : (BURSTS[Math.round(nearness * 3)] ?? CUES.threat);
}
