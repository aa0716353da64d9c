import type { Card } from '../engine/card.ts';
import type { Game } from '../engine/game.ts';
import type { Lang, Language, Translated } from '../engine/language.ts';
import type { Lazy } from '../engine/lazy.ts';
import type { Listing } from '../engine/listing.ts';
import { en, type Words } from '../locales/en.ts';

/** Every game and language that an arcade offers, loaded or not. */
export interface Catalog {
  /** In the menu's order. */
  readonly listings: readonly Listing[];
  readonly words: Translated<Lazy<Words>>;
}

export function cardsIn({ listings }: Catalog): Card[] {
  return listings.map(({ card }) => card);
}

/** Those that are loaded, and their words in a language too. */
export function gamesIn({ listings }: Catalog, lang: Lang): Game[] {
  return listings.flatMap(({ game, words }) => (words[lang].get() && game.get()) ?? []);
}

function listingOf({ listings }: Catalog, id: string): Listing | undefined {
  return listings.find(({ card }) => card.id === id);
}

/** What has yet to be downloaded before some games can be played in a language. */
export function missingFrom(catalog: Catalog, lang: Lang, games: readonly Card[]): Lazy<unknown>[] {
  const parts = catalog.listings
    .filter(({ card }) => games.some(({ id }) => id === card.id))
    .flatMap(({ game, words }) => [game, words[lang]]);
  return [catalog.words[lang], ...parts].filter((part) => part.get() === undefined);
}

/** The one place where words are picked by language. English stands in until they are loaded. */
export function languageIn(catalog: Catalog, lang: Lang): Language<Words> {
  const say = catalog.words[lang].get();
  return {
    lang: say ? lang : 'en',
    say: say ?? en,
    wordsOf({ id }) {
      const words = listingOf(catalog, id)?.words[lang].get();
      if (!words) throw new Error(`The words of "${id}" are not loaded.`);
      return words;
    },
  };
}
