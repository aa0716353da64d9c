import { useSyncExternalStore } from 'react';
import type { Card } from '../../engine/card.ts';
import type { FeatBook, FeatBookWords } from '../../engine/feats.ts';
import type { Game } from '../../engine/game.ts';
import { pickWords } from '../../engine/language.ts';
import type { NewAward } from '../../feats/live.ts';
import type { Attempt } from '../../feats/tally.ts';
import { en, type FeatsWords } from '../../feats/words/en.ts';
import { fr } from '../../feats/words/fr.ts';
import type { PlayActor } from '../../machines/play/machine.ts';
import { createStore, type Store } from '../../platform/store.ts';
import { useArcadeContext, useIsOffered, useLanguage } from '../hooks.ts';
import { useListing, useOptionalPart } from '../optional-parts.ts';

export function useFeatsWords(): FeatsWords {
  return pickWords(useLanguage(), { en, fr }, 'awards');
}

export function useBookWords({ game, book }: GameWithFeats): FeatBookWords {
  const language = useLanguage();
  const words = pickWords(language, book.words, 'games', game.id, 'awards');
  return language.rename?.(game, words) ?? words;
}

/** Returns those of the games that have medals and feats, or none if the host hides them. */
export function useWithFeats(games: readonly Card[]): Card[] {
  const listings = useArcadeContext(({ catalog }) => catalog.listings);
  if (!useIsOffered()('feats')) return [];
  return games.filter(({ id }) => listings.some(({ card, feats }) => card.id === id && feats));
}

export interface GameWithFeats {
  readonly game: Game;
  readonly book: FeatBook;
}

/**
 * Downloads a game and its feats. Returns undefined while they are on their way, and null if there
 * are none to show or they have failed to arrive.
 */
export function useGameWithFeats(card: Card | undefined): GameWithFeats | null | undefined {
  const { lang } = useLanguage();
  const listing = useListing(useWithFeats(card ? [card] : [])[0]);
  // Once a game is loaded, every request waits for its words, so those have to arrive first.
  const words = useOptionalPart(listing?.words[lang]);
  const game = useOptionalPart(words ? listing?.game : undefined);
  const book = useOptionalPart(listing?.feats);
  return words && game && book && { game, book };
}

/** What the judge of a run in play has found so far. */
export interface Findings {
  readonly attempts: readonly Attempt[];
  readonly news: readonly NewAward[];
  /** How much of the run has been judged. */
  readonly ticks: number;
}

const findingsByPlay = new WeakMap<PlayActor, Store<Findings>>();

/** The judge writes here, and the end screen reads. They are far apart in the tree. */
export function findingsOf(play: PlayActor): Store<Findings> {
  const store =
    findingsByPlay.get(play) ?? createStore<Findings>({ attempts: [], news: [], ticks: 0 });
  findingsByPlay.set(play, store);
  return store;
}

export function useFindings<Name extends keyof Findings>(
  play: PlayActor,
  name: Name,
): Findings[Name] {
  const { subscribe, get } = findingsOf(play);
  return useSyncExternalStore(subscribe, () => get()[name]);
}
