import { lazy } from '../engine/lazy.ts';
import type { Listing, Picture } from '../engine/listing.ts';
import { card as amulet } from './amulet/card.ts';
import { card as rogue } from './rogue/classic/card.ts';
import { card as smoke } from './smoke/classic/card.ts';

/** Every game, in the menu's order. Only the cards are imported: the rest comes when needed. */
export const LISTINGS: readonly Listing[] = [
  {
    card: amulet,
    poster: lazy(async () => (await import('./amulet/poster.json')).default as unknown as Picture),
    game: lazy(async () => (await import('./amulet/index.ts')).amulet),
    words: {
      en: lazy(async () => (await import('./amulet/words/en.ts')).en),
      fr: lazy(async () => (await import('./amulet/words/fr.ts')).fr),
    },
  },
  {
    card: rogue,
    poster: lazy(
      async () => (await import('./rogue/classic/poster.json')).default as unknown as Picture,
    ),
    game: lazy(async () => (await import('./rogue/classic/index.ts')).rogue),
    words: {
      en: lazy(async () => (await import('./rogue/words/en.ts')).en),
      fr: lazy(async () => (await import('./rogue/words/fr.ts')).fr),
    },
  },
  {
    card: smoke,
    poster: lazy(
      async () => (await import('./smoke/classic/poster.json')).default as unknown as Picture,
    ),
    game: lazy(async () => (await import('./smoke/classic/index.ts')).smoke),
    words: {
      en: lazy(async () => (await import('./smoke/words/en.ts')).en),
      fr: lazy(async () => (await import('./smoke/words/fr.ts')).fr),
    },
  },
];
