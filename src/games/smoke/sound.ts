import { jingle, tone, type Feedback, type Tune } from '../../engine/feedback.ts';
import type { SmokeEvent } from './rules/state.ts';

export const feedback: Record<SmokeEvent['type'], Feedback> = {
  jet: { sound: [tone('noise', 700, 3200, 380, 0.35)] },
  shots: { sound: [tone('sine', 320, 980, 90, 0.4), tone('noise', 2400, 1200, 70, 0.2)] },
  missed: {
    sound: [tone('sine', 700, 420, 50, 0.15)],
    effect: { shape: 'burst', ink: 'cyan', cells: 1.5 },
  },
  split: {
    sound: [tone('triangle', 340, 120, 130, 0.7), tone('noise', 1800, 600, 150, 0.4)],
    effect: { shape: 'burst', ink: 'yellow', cells: 4 },
  },
  doused: {
    sound: [tone('noise', 6000, 2500, 260, 0.4), tone('sine', 660, 1320, 80, 0.4)],
    effect: { shape: 'puff', ink: 'plain', cells: 2 },
  },
  bounced: { sound: [tone('sine', 150, 90, 60, 0.25)] },
  broke: {
    sound: [tone('square', 190, 60, 90, 0.3), tone('noise', 900, 300, 160, 0.5)],
    effect: { shape: 'burst', ink: 'yellow', cells: 2 },
  },
  bumped: { sound: [tone('triangle', 120, 70, 100, 0.8)], cue: true },
  dropped: { sound: [tone('sine', 1500, 750, 260, 0.25)] },
  faded: {
    sound: [tone('sine', 500, 250, 160, 0.2)],
    effect: { shape: 'puff', ink: 'dim', cells: 1.5 },
  },
  coin: {
    sound: jingle('square', [1175, 1568], 60, 0.2),
    effect: { shape: 'ring', ink: 'yellow', cells: 3 },
  },
  double: {
    sound: jingle('square', [587, 880, 587, 1175], 60, 0.2),
    effect: { shape: 'ring', ink: 'magenta', cells: 3 },
  },
  life: {
    sound: jingle('triangle', [587, 740, 880, 1175, 1480], 70),
    effect: { shape: 'ring', ink: 'green', cells: 3 },
  },
  // The two notes of a fire engine.
  hurry: { sound: jingle('square', [435, 488, 435, 488], 180, 0.2), cue: true },
  timeUp: { sound: jingle('sawtooth', [294, 220, 147], 200, 0.3), shake: true },
  burnt: {
    sound: [tone('sawtooth', 420, 60, 500, 0.4), tone('noise', 1200, 200, 600, 0.6)],
    effect: { shape: 'burst', ink: 'red', cells: 5 },
    shake: true,
  },
  restarted: { sound: jingle('triangle', [294, 440], 110, 0.4) },
  cleared: { sound: jingle('triangle', [440, 587, 740, 880, 740, 1175], 100) },
};

export const tune: Tune = {
  slotMs: 170,
  voices: [
    {
      wave: 'triangle',
      gain: 0.45,
      notes:
        'D4 . F4 A4 - G4 F4 . G4 - E4 . C4 - - . D4 . F4 A4 - C5 A#4 . A4 - - . E4 F4 G4 . ' +
        'D5 . A4 D5 - C5 A4 . C5 - G4 . E4 - - . F4 . G4 A#4 - A4 G4 . E4 - C#4 . D4 - - .',
    },
    {
      wave: 'sine',
      gain: 0.55,
      notes: 'D2 . D3 . D2 . A2 . C2 . C3 . C2 . G2 . A#2 . F2 . A#2 . F2 . A2 . E2 . A2 . C#3 .',
    },
  ],
};
