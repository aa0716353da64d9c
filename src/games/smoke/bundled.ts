import { bundledListing, type Listing } from '../../engine/listing.ts';
import { smoke } from './classic/index.ts';
import { inferno } from './inferno/index.ts';
import { en as infernoEn } from './inferno/words/en.ts';
import { fr as infernoFr } from './inferno/words/fr.ts';
import { nightshift } from './nightshift/index.ts';
import { en as shiftEn } from './nightshift/words/en.ts';
import { fr as shiftFr } from './nightshift/words/fr.ts';
import { en } from './words/en.ts';
import { fr } from './words/fr.ts';

export const listings: readonly Listing[] = [
  bundledListing(smoke, { en, fr }),
  bundledListing(nightshift, { en: shiftEn, fr: shiftFr }),
  bundledListing(inferno, { en: infernoEn, fr: infernoFr }),
];
