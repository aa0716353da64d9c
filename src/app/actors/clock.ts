import { fromCallback } from 'xstate';
import { TICKS_PER_SECOND } from '../../engine/grid.ts';

export const MS_PER_TICK = 1000 / TICKS_PER_SECOND;

/** A longer wait counts as this many beats, so that a stall never fast-forwards the game. */
const MOST_BEATS = 6;

/** On a 60 Hz screen a beat falls this long before a frame, so that what it changes is in it. */
const LEAD_MS = 6;

/**
 * Beats sixty times a second for as long as its state is active. It runs on a timer: asking for
 * animation frames would make the browser work out every sprite's style in each of them.
 */
export const clock = fromCallback(({ sendBack }) => {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let at = 0;

  function beat(): void {
    const now = performance.now();
    const due = Math.floor((now - at) / MS_PER_TICK);
    at += due * MS_PER_TICK;
    // Set first, so that a beat that ends the state cancels it.
    timer = setTimeout(beat, Math.ceil(at + MS_PER_TICK - now));
    if (due > 0) sendBack({ type: 'beat', beats: Math.min(due, MOST_BEATS), at });
  }

  const request = requestAnimationFrame((frameTime) => {
    const now = performance.now();
    at = now - ((Math.abs(now - frameTime) + LEAD_MS) % MS_PER_TICK);
    beat();
  });
  return () => {
    cancelAnimationFrame(request);
    clearTimeout(timer);
  };
});
