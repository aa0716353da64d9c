import { lazyListing, type Listing } from '../../engine/listing.ts';
import { card as classic } from './classic/card.ts';
import { card as descent } from './descent/card.ts';

export const listings: readonly Listing[] = [
  lazyListing(classic, {
    poster: () => import('./classic/poster.json'),
    game: async () => (await import('./classic/index.ts')).amulet,
    en: () => import('./classic/words/en.ts'),
    fr: () => import('./classic/words/fr.ts'),
  }),
  lazyListing(descent, {
    poster: () => import('./descent/poster.json'),
    game: async () => (await import('./descent/index.ts')).descent,
    en: () => import('./descent/words/en.ts'),
    fr: () => import('./descent/words/fr.ts'),
  }),
];
