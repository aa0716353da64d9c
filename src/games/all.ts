import type { Game } from '../engine/game.ts';
import type { Listing } from '../engine/listing.ts';
import { listings as amulet } from './amulet/bundled.ts';
import { listings as rogue } from './rogue/bundled.ts';
import { listings as smoke } from './smoke/bundled.ts';

/** The games of `index.ts`, imported at once for the entries that have to be synchronous. */
export const LISTINGS: readonly Listing[] = [...amulet, ...rogue, ...smoke];

export const GAMES: readonly Game[] = LISTINGS.flatMap(({ game }) => game.get() ?? []);
