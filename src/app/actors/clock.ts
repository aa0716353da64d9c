import { fromCallback } from 'xstate';
import { TICKS_PER_SECOND } from '../../engine/grid.ts';

/** A frame that took longer counts as this long, so that a stall never fast-forwards the game. */
const LONGEST_FRAME_MS = 100;

/** Sends one `frame` per animation frame for as long as its state is active. */
export const clock = fromCallback(({ sendBack }) => {
  let last: number | undefined;
  const onFrame = (now: number): void => {
    // Asked for first, so that a frame that ends the state cancels it.
    request = requestAnimationFrame(onFrame);
    const ms = Math.min(LONGEST_FRAME_MS, now - (last ?? now));
    last = now;
    sendBack({ type: 'frame', ms });
  };
  let request = requestAnimationFrame(onFrame);
  return () => cancelAnimationFrame(request);
});

/** How many whole ticks are due after `ms` of game time, and the part of a tick that is left over. */
export function ticksDue(lag: number, ms: number): { ticks: number; lag: number } {
  const due = lag + (ms * TICKS_PER_SECOND) / 1000;
  return { ticks: Math.floor(due), lag: due % 1 };
}
