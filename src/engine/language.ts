import type { Direction, Point } from './grid.ts';

export const LANGS = ['en', 'fr'] as const;
export type Lang = (typeof LANGS)[number];

/** One of something for each language, so that a missing translation fails to compile. */
export type Translated<T = string> = Readonly<Record<Lang, T>>;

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

export const COMPASS: Translated<Record<Direction, string>> = {
  en: { up: 'north', down: 'south', left: 'west', right: 'east' },
  fr: { up: 'nord', down: 'sud', left: 'ouest', right: 'est' },
};

/** "east", or "à l’est": French needs the article, and a bare "est" is read out as the verb. */
export const TOWARD: Translated<Record<Direction, string>> = {
  en: COMPASS.en,
  fr: { up: 'au nord', down: 'au sud', left: 'à l’ouest', right: 'à l’est' },
};

const HERE: Translated = { en: 'here', fr: 'ici' };

/** Where a cell is from the player's: "3 east, 2 north". */
export function offset(from: Point, to: Point, lang: Lang): string {
  const leg = (cells: number, less: Direction, more: Direction): string[] =>
    cells === 0 ? [] : [`${Math.abs(cells)} ${TOWARD[lang][cells < 0 ? less : more]}`];
  const legs = [...leg(to.x - from.x, 'left', 'right'), ...leg(to.y - from.y, 'up', 'down')];
  return legs.join(', ') || HERE[lang];
}

/** Joins phrases into sentences, and skips those that are empty or false. */
export function sentences(...phrases: readonly (string | false | null | undefined)[]): string {
  return phrases
    .flatMap((phrase) => (phrase ? [phrase.charAt(0).toUpperCase() + phrase.slice(1)] : []))
    .map((sentence) => (/[.!?]$/.test(sentence) ? sentence : `${sentence}.`))
    .join(' ');
}
