import { useSyncExternalStore } from 'react';
import { utcDate } from '../run/seed.ts';

const SIGNS_OF_LIFE = ['visibilitychange', 'focusin', 'keydown', 'pointermove', 'pointerdown'];

function subscribe(listener: () => void): () => void {
  const life = new AbortController();
  for (const type of SIGNS_OF_LIFE)
    document.addEventListener(type, listener, { signal: life.signal, capture: true });
  return () => life.abort();
}

/** The daily game's date. A page that was left open catches up as the player comes back to it. */
export function useToday(): string {
  return useSyncExternalStore(subscribe, () => utcDate());
}
