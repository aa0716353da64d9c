import { bundledListing, type Listing } from '../../engine/listing.ts';
import { rogue } from './classic/index.ts';
import { en } from './words/en.ts';
import { fr } from './words/fr.ts';

export const listings: readonly Listing[] = [bundledListing(rogue, { en, fr })];
