import type { Control, PlayerKeys } from './input.ts';
import type { Translated } from './language.ts';

/** What the menu and the lists of saves and scores say about a game. */
export interface CardTexts {
  readonly title: string;
  /** One sentence. */
  readonly goal: string;
  /** Such as "Floor 2". */
  readonly stage: (stage: number) => string;
  /** What each control that has a key does. */
  readonly controls: Partial<Record<Control, string>>;
}

/** The little that is known of a game before it is downloaded. */
export interface Card {
  /** Lower-case letters. Options, runs and saves carry it, so it never changes. */
  readonly id: string;
  /** The folder of the rules that it is played by. */
  readonly family: string;
  /** The newest rules version. Every earlier one can still be played. */
  readonly version: number;
  /** Its colour in the menu: light enough to carry dark text. */
  readonly accent: string;
  /** The keys for one player, then for each of two if two can play. */
  readonly keys: readonly (readonly PlayerKeys[])[];
  /** The menu labels it so. */
  readonly isClassic?: true;
  /** About how long a run takes. */
  readonly minutes: number;
  /** It cannot be won: a run goes on until it is lost. */
  readonly isEndless?: true;
  /** A turn-based game in which waiting is a move. */
  readonly canWait?: true;
  /** Icons for the touch buttons, where `fire` and `use` do something else. */
  readonly icons?: Partial<Record<'fire' | 'use', 'undo' | 'restart'>>;
  /** Level text with no `game` header is this game's. Only one game can say so. */
  readonly ownsBareLevels?: true;
  readonly texts: Translated<CardTexts>;
}
