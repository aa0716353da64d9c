import { gamesIn } from '../catalog/catalog.ts';
import type { Store } from '../platform/store.ts';
import type { Recording } from '../run/format.ts';
import { reopening } from '../run/reopen.ts';
import type { Replay } from '../run/replay.ts';
import type { Run } from '../run/run.ts';
import type { Display } from './display.ts';

/** Plays recordings through, a slice at a time, so that a long one does not freeze the page. */
export interface Opener {
  /** A short recording is done before this returns. `onDone` gets null if it does not hold up. */
  open(recording: Recording, onDone: (tape: Replay | null) => void): void;
  cancel(): void;
}

const SLICE_MS = 30;

export function createOpener(display: Store<Display>, onCrash: (error: unknown) => void): Opener {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function cancel(): void {
    clearTimeout(timer);
    display.set({ opening: null });
  }

  function open(recording: Recording, onDone: (tape: Replay | null) => void): void {
    cancel();
    const { codes } = recording;
    const work = reopening(recording, gamesIn(display.get().catalog));
    const keyframes: Run[] = [];
    const slice = (): void => {
      try {
        const deadline = performance.now() + SLICE_MS;
        for (let progress = work.next(); ; progress = work.next()) {
          if (progress.done) {
            onDone(
              typeof progress.value === 'string'
                ? null
                : { codes, keyframes, last: progress.value },
            );
            return display.set({ opening: null });
          }
          keyframes.push({ ...progress.value, past: [] });
          if (performance.now() > deadline) {
            timer = setTimeout(slice);
            return display.set({ opening: progress.value.ticks / (codes.length || 1) });
          }
        }
      } catch (error) {
        onCrash(error);
      }
    };
    slice();
  }

  return { open, cancel };
}
