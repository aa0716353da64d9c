import { lazyListing, type Listing } from '../../engine/listing.ts';
import { card as classic } from './card.ts';

export const listings: readonly Listing[] = [
  lazyListing(classic, {
    poster: () => import('./poster.json'),
    game: async () => (await import('./index.ts')).amulet,
    en: () => import('./words/en.ts'),
    fr: () => import('./words/fr.ts'),
  }),
];
