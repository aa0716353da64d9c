import { tone, type Tone, type Tune } from '../engine/feedback.ts';
import type { Speaker } from './speaker.ts';

const SEMITONES = 'C.D.EF.G.A.B';

/** Notes are handed over this far ahead, so that a busy frame does not make them late. */
const LOOKAHEAD_SECONDS = 0.25;
const WAKE_MS = 100;

/** The pitch of a note such as `C#4` or `Bb3`, in Hz. */
function pitchOf(note: string): number | null {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) return null;
  const semitone = SEMITONES.indexOf(letter) + (accidental === '#' ? 1 : accidental ? -1 : 0);
  return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12);
}

function tonesAt({ voices, slotMs }: Tune, slot: number): Tone[] {
  return voices.flatMap(({ wave, gain, notes }) => {
    const slots = notes.trim().split(/\s+/);
    const at = slot % slots.length;
    const pitch = pitchOf(slots[at] ?? '');
    let length = 1;
    while (slots[at + length] === '-') length++;
    return pitch ? [tone(wave, pitch, pitch, (length + 0.5) * slotMs, gain)] : [];
  });
}

/** Loops a tune until the result is called. */
export function playTune(speaker: Speaker, tune: Tune): () => void {
  let slot = 0;
  let due = 0;
  const timer = setInterval(() => {
    const now = speaker.time();
    if (now === undefined) return;
    for (due = Math.max(due, now); due < now + LOOKAHEAD_SECONDS; due += tune.slotMs / 1000) {
      const tones = tonesAt(tune, slot++);
      if (tones.length > 0) speaker.play(tones, 'music', 0, due);
    }
  }, WAKE_MS);
  return () => clearInterval(timer);
}
