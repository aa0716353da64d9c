import { lazyListing, type Listing } from '../../engine/listing.ts';
import { card as classic } from './classic/card.ts';
import { card as inferno } from './inferno/card.ts';
import { card as nightshift } from './nightshift/card.ts';

export const listings: readonly Listing[] = [
  lazyListing(classic, {
    poster: () => import('./classic/poster.json'),
    game: async () => (await import('./classic/index.ts')).smoke,
    en: () => import('./words/en.ts'),
    fr: () => import('./words/fr.ts'),
  }),
  lazyListing(nightshift, {
    poster: () => import('./nightshift/poster.json'),
    game: async () => (await import('./nightshift/index.ts')).nightshift,
    en: () => import('./nightshift/words/en.ts'),
    fr: () => import('./nightshift/words/fr.ts'),
  }),
  lazyListing(inferno, {
    poster: () => import('./inferno/poster.json'),
    game: async () => (await import('./inferno/index.ts')).inferno,
    en: () => import('./inferno/words/en.ts'),
    fr: () => import('./inferno/words/fr.ts'),
  }),
];
