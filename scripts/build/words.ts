// The type of `addLanguage`'s words, made from the English ones so that the two cannot drift apart.

import { languageIn } from '../../src/catalog/catalog.ts';
import { WHOLE_CATALOG } from '../../src/catalog/whole.ts';
import { GAMES } from '../../src/games/all.ts';

/** Every English word, in the shape that `addLanguage` takes. */
export function englishWords(): object {
  const { say, textsOf, wordsOf } = languageIn(WHOLE_CATALOG, 'en');
  const games = GAMES.map((game) => [game.id, { card: textsOf(game), ...wordsOf(game) }]);
  return { ...say, games: Object.fromEntries(games) };
}

function typeOf(value: unknown, indent: string): string {
  if (typeof value === 'function') return 'Message';
  if (Array.isArray(value)) return `readonly (${typeOf(value[0] ?? '', indent)})[]`;
  if (typeof value !== 'object' || value === null) return typeof value;
  const members = Object.entries(value).flatMap(([key, it]) => {
    if (it === undefined) return [];
    const isTable = typeof it === 'object' && !Array.isArray(it);
    const english = String(it).replace(/\s+/g, ' ').replaceAll('*/', '* /');
    const note = isTable ? '' : `${indent}  /** ${english} */\n`;
    return `${note}${indent}  ${JSON.stringify(key)}?: ${typeOf(it, `${indent}  `)};\n`;
  });
  return `{\n${members.join('')}${indent}}`;
}

export function wordsDeclaration(): string {
  return `/**
 * A text with values in it: a string in which {0}, {1} and so on stand for them, a string for each
 * plural form of its first number, or a function of them.
 */
export type Message =
  | string
  | ({ other: string } & Partial<Record<'zero' | 'one' | 'two' | 'few' | 'many', string>>)
  | ((...values: any[]) => string);

export interface LanguageWords ${typeOf(englishWords(), '')}
`;
}
