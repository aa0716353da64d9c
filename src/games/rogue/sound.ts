import type { Ink } from '../../engine/art.ts';
import { jingle, tone, type Effect, type Feedback, type Tune } from '../../engine/feedback.ts';
import type { RogueEvent } from './rules/state.ts';

const fx = (shape: Effect['shape'], ink: Ink, cells: number): Effect => ({ shape, ink, cells });

export const feedback: Record<RogueEvent['type'], Feedback> = {
  walked: { sound: [tone('noise', 700, 300, 40, 0.15)] },
  bumped: { sound: [tone('triangle', 130, 70, 110, 0.8)], cue: true },
  entered: { sound: [tone('noise', 200, 900, 220, 0.3)] },
  finished: { sound: jingle('triangle', [294, 440, 587], 90), effect: fx('ring', 'bright', 4) },
  fumbled: { sound: [tone('sine', 300, 240, 70, 0.3)], effect: fx('ring', 'dim', 1.5) },
  refused: { sound: jingle('square', [147, 139], 110, 0.3), effect: fx('ring', 'red', 2) },
  key: { sound: jingle('sine', [1175, 1568, 2349], 70), effect: fx('burst', 'yellow', 3) },
  staff: {
    sound: jingle('triangle', [294, 370, 440, 587, 740], 110),
    effect: fx('burst', 'cyan', 4),
  },
  heart: { sound: jingle('sine', [523, 784], 90), effect: fx('ring', 'red', 2) },
  crumbled: {
    sound: [tone('noise', 900, 100, 600, 0.7)],
    effect: fx('puff', 'plain', 3),
    shake: true,
  },
  unlocked: { sound: jingle('square', [196, 294, 392], 70, 0.3), effect: fx('burst', 'yellow', 3) },
  warned: { sound: [tone('sine', 330, 520, 300, 0.25)], cue: true },
  shot: { sound: [tone('noise', 4000, 1500, 90, 0.25)] },
  cast: { sound: [tone('noise', 400, 2000, 180, 0.4), tone('sawtooth', 220, 110, 120, 0.2)] },
  burnt: { sound: [tone('noise', 6000, 3000, 140, 0.3)], effect: fx('burst', 'yellow', 1.5) },
  fizzled: { sound: [tone('noise', 1200, 300, 110, 0.2)], effect: fx('puff', 'yellow', 1) },
  shimmered: { sound: [tone('sine', 600, 1400, 500, 0.3)], cue: true },
  teleported: {
    sound: [tone('triangle', 1400, 200, 160, 0.4)],
    effect: fx('ring', 'magenta', 2.5),
  },
  struck: { sound: [tone('sawtooth', 500, 120, 260, 0.5)], effect: fx('burst', 'yellow', 3) },
  exploded: {
    sound: [tone('noise', 1400, 60, 550, 0.8), tone('sine', 100, 40, 350, 0.8)],
    effect: fx('puff', 'yellow', 3.4),
    shake: true,
  },
  killed: { sound: [tone('square', 520, 110, 150, 0.3)], effect: fx('burst', 'magenta', 2) },
  triumphed: {
    sound: jingle('triangle', [294, 440, 587, 740, 880, 1175], 120),
    effect: fx('ring', 'yellow', 8),
  },
  hurt: {
    sound: [tone('sawtooth', 240, 70, 240, 0.6)],
    effect: fx('burst', 'red', 2),
    shake: true,
  },
  died: { sound: jingle('triangle', [294, 262, 220, 147], 220), effect: fx('ring', 'red', 5) },
};

export const tune: Tune = {
  slotMs: 260,
  voices: [
    {
      wave: 'triangle',
      gain: 0.4,
      notes:
        'D4 - . F4 A4 - G4 F4 E4 - . G4 C4 - - . D4 - . F4 A#4 - A4 F4 G4 - E4 C#4 A3 - - . ' +
        'D5 - . A4 F4 - G4 A4 C5 - . G4 E4 - - . F4 - A#4 A4 G4 - F4 D4 E4 - C#4 E4 D4 - - .',
    },
    {
      wave: 'sine',
      gain: 0.55,
      notes: 'D2 - . A2 D3 - A2 . C2 - . G2 C3 - G2 . A#1 - . F2 A#2 - F2 . A1 - . E2 A2 - E2 .',
    },
  ],
};
