import type { Card, CardTexts } from './card.ts';
import type { GameWords } from './game.ts';

export const LANGS = ['en', 'fr'] as const;
export type Lang = (typeof LANGS)[number];

/** One of something for each language, so that a missing translation fails to compile. */
export type Translated<T = string> = Readonly<Record<Lang, T>>;

/** The words of the language in use: chosen once, and handed down. */
export interface Language<Words> {
  /** Its own, or for one that a host has added, the one that fills its gaps. */
  readonly lang: Lang;
  /** As in a `lang` attribute. */
  readonly tag: string;
  readonly say: Words;
  readonly textsOf: (game: Card) => CardTexts;
  /** The tag of a text on the screen. Only a language with gaps has this. */
  readonly tagOf?: (text: string) => string;
  /** The game has to be loaded. */
  readonly wordsOf: (game: Card) => GameWords;
}

/** Picks one text out of the words that it is handed. */
export type Phrase<Words> = (say: Words) => string;

/** The language of a tag such as `fr-CA`, if the arcade speaks it. */
export function langOf(tag: string): Lang | undefined {
  const primary = tag.trim().toLowerCase().split(/[-_]/)[0];
  return LANGS.find((lang) => lang === primary);
}

/** Writes "1 flame" or "3 flames". French keeps the singular for zero too. */
export function counter(lang: Lang): (n: number, one: string, many?: string) => string {
  const rules = new Intl.PluralRules(lang);
  return (n, one, many = `${one}s`) => `${n} ${rules.select(n) === 'one' ? one : many}`;
}

/** Joins phrases into sentences, and skips those that are empty or false. */
export function sentences(...phrases: readonly (string | false | null | undefined)[]): string {
  return phrases
    .flatMap((phrase) => (phrase ? [phrase.charAt(0).toUpperCase() + phrase.slice(1)] : []))
    .map((sentence) => (/[.!?]$/.test(sentence) ? sentence : `${sentence}.`))
    .join(' ');
}
