import type { Game } from '../engine/game.ts';
import { bundledListing, type Listing } from '../engine/listing.ts';
import { amulet } from './amulet/index.ts';
import { en as amuletEn } from './amulet/words/en.ts';
import { fr as amuletFr } from './amulet/words/fr.ts';
import { rogue } from './rogue/classic/index.ts';
import { en as rogueEn } from './rogue/words/en.ts';
import { fr as rogueFr } from './rogue/words/fr.ts';
import { smoke } from './smoke/classic/index.ts';
import { en as smokeEn } from './smoke/words/en.ts';
import { fr as smokeFr } from './smoke/words/fr.ts';

/** The games of `index.ts`, imported at once for the entries that have to be synchronous. */
export const LISTINGS: readonly Listing[] = [
  bundledListing(amulet, { en: amuletEn, fr: amuletFr }),
  bundledListing(rogue, { en: rogueEn, fr: rogueFr }),
  bundledListing(smoke, { en: smokeEn, fr: smokeFr }),
];

export const GAMES: readonly Game[] = LISTINGS.flatMap(({ game }) => game.get() ?? []);
