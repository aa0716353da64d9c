import type { Control } from '../engine/input.ts';

/** Tells presses that are left over from play from those meant for the screen that follows it. */
export interface Debounce {
  /** Call when the screen changes. */
  restart(): void;
  isLeftOver(control: Control, isRepeat: boolean): boolean;
}

/** Fire does nothing for this long on a new screen, nor while presses come closer than a mash. */
const FIRE_QUIET_MS = 1200;
const MASH_MS = 700;
const MOVE_QUIET_MS = 600;

export function createDebounce(): Debounce {
  let changedAt = 0;
  let firedAt = 0;
  return {
    restart() {
      changedAt = firedAt = performance.now();
    },
    isLeftOver(control, isRepeat) {
      const now = performance.now();
      if (control !== 'fire') return isRepeat || now - changedAt < MOVE_QUIET_MS;
      const isMashed = isRepeat || now - changedAt < FIRE_QUIET_MS || now - firedAt < MASH_MS;
      if (isMashed) firedAt = now;
      return isMashed;
    },
  };
}
