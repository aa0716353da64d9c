import type { Listing } from '../engine/listing.ts';
import { listings as amulet } from './amulet/listings.ts';
import { listings as rogue } from './rogue/listings.ts';
import { listings as smoke } from './smoke/listings.ts';

/** Every game, in the menu's order. Only the cards are imported: the rest comes when needed. */
export const LISTINGS: readonly Listing[] = [...amulet, ...rogue, ...smoke];
