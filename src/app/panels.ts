import type { Words } from '../locales/en.ts';

/** A screen that opens over another, and that Back closes. Giving one a title declares it. */
export type Panel = keyof Words['panels'];

/** These tell of every game when none is chosen, and the cards are not enough for that. */
export const PANELS_OF_ALL_GAMES: readonly Panel[] = ['sounds'];

/** Play opens these, and closing one goes straight back to it. */
export const PANELS_OF_PLAY: readonly Panel[] = ['travel', 'tools', 'braille'];
