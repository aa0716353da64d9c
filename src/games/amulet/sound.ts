import { jingle, tone, type Feedback, type Tune } from '../../engine/feedback.ts';
import type { AmuletEvent } from './rules.ts';

export const feedback: Record<AmuletEvent['type'], Feedback> = {
  walked: { sound: [tone('noise', 900, 300, 60, 0.3)] },
  bumped: {
    sound: [tone('triangle', 130, 70, 110, 0.8)],
    effect: { shape: 'ring', ink: 'plain', cells: 1.4 },
  },
  found: {
    sound: jingle('triangle', [440, 554, 659, 880, 1109], 90),
    effect: { shape: 'burst', ink: 'yellow', cells: 4 },
  },
};

export const tune: Tune = {
  slotMs: 420,
  voices: [
    {
      wave: 'sine',
      gain: 0.5,
      notes: 'E4 - G4 B4 A4 - - . F#4 - A4 G4 E4 - - . B4 - D5 C5 B4 - G4 A4 F#4 - D4 F#4 E4 - - .',
    },
    { wave: 'triangle', gain: 0.45, notes: 'E2 - - - A2 - - - D3 - - - E2 - B2 -' },
  ],
};
