import { bundledListing, type Listing } from '../../engine/listing.ts';
import { amulet } from './classic/index.ts';
import { en } from './classic/words/en.ts';
import { fr } from './classic/words/fr.ts';
import { descent } from './descent/index.ts';
import { en as descentEn } from './descent/words/en.ts';
import { fr as descentFr } from './descent/words/fr.ts';

export const listings: readonly Listing[] = [
  bundledListing(amulet, { en, fr }),
  bundledListing(descent, { en: descentEn, fr: descentFr }),
];
