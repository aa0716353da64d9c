import type { Language, Phrase } from '../language.ts';
import type { Line } from './lines.ts';
import type { LevelWords } from './words/en.ts';

export type Place = Pick<Line, 'number' | 'column'>;

type LevelLanguage = Language<{ readonly level: LevelWords }>;

/** What is wrong with a level. It has no language until `explain` gives it one. */
export class LevelFault extends Error {
  constructor(
    readonly code: string,
    readonly phrase: Phrase<LevelLanguage>,
    readonly place?: Place,
  ) {
    super(code);
  }
}

/** A fault that any game's level can have. */
export function fault(code: string, phrase: Phrase<LevelWords>, place?: Place): LevelFault {
  return new LevelFault(code, ({ say }) => phrase(say.level), place);
}

export interface LevelError {
  readonly code: string;
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
}

export function explain({ code, phrase, place }: LevelFault, language: LevelLanguage): LevelError {
  const message = phrase(language);
  if (!place) return { code, message };
  const { number: line, column } = place;
  return { code, message: language.say.level.at(line, column) + message, line, column };
}
