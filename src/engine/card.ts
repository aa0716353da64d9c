import type { Control, PlayerKeys } from './input.ts';
import type { Translated } from './language.ts';

/** What the menu and the lists of saves and scores say about a game. */
export interface CardTexts {
  readonly title: string;
  /** The aim of the game, in one sentence. */
  readonly goal: string;
  /** The aim of a single level, if `goal` is true only of the whole game. */
  readonly levelGoal?: string;
  /** Returns the name of a stage, such as "Floor 2". */
  readonly stage: (stage: number) => string;
  /** What each control that has a key does. */
  readonly controls: Partial<Record<Control, string>>;
  /** The names of the daily game's themes under the newest rules, from Monday to Sunday. */
  readonly themes?: readonly string[];
}

/** The little that is known of a game before it is downloaded. */
export interface Card {
  /** The id is in lower-case letters. Options, runs and saves hold it, so it never changes. */
  readonly id: string;
  /** The folder in src/games that holds its rules. */
  readonly family: string;
  /** The newest rules version. Every earlier one can still be played. */
  readonly version: number;
  /** Its colour in the menu, which has to be light enough to carry dark text. */
  readonly accent: string;
  /** The first entry has the keys for one player. A second entry has them for each of two players. */
  readonly keys: readonly (readonly PlayerKeys[])[];
  /** A second set of keys for one player, which can be chosen on the start screen. */
  readonly otherKeys?: PlayerKeys;
  /** Whether the menu labels it "Classic". */
  readonly isClassic?: true;
  /** Whether its daily game leads the front page. The first game on offer that claims this does. */
  readonly leadsMenu?: true;
  /** About how long a run takes, or 0 if that is not known. */
  readonly minutes: number;
  /** The scores that earn bronze, silver and gold, for each rules version from the first. */
  readonly medals?: readonly (readonly [bronze: number, silver: number, gold: number])[];
  /** Whether it cannot be won, so that a run goes on until it is lost. */
  readonly isEndless?: true;
  /** Whether waiting is a move, in a turn-based game. */
  readonly canWait?: true;
  /** Whether taking back a move is part of the game, so that Rewind is always on and is no assist. */
  readonly canTakeBack?: true;
  /** Whether a host has added it. Such a game has no lesson or stars, and its picture is not made to be cropped. */
  readonly isAdded?: true;
  /** The icons for the touch buttons, in a game where `fire` and `use` mean something else. */
  readonly icons?: Partial<Record<'fire' | 'use', 'undo' | 'restart'>>;
  /** How many of its shipped levels a newcomer is offered before the daily game. */
  readonly starterLevels?: number;
  /** Whether level text with no `game` header belongs to this game. Only one game can claim it. */
  readonly ownsBareLevels?: true;
  readonly texts: Translated<CardTexts>;
}

/** Returns the game's rules version that a `rules` option or header names, if it has that one. */
export function findVersion(
  { version }: Pick<Card, 'version'>,
  given: unknown,
): number | undefined {
  const isWhole = ['string', 'number'].includes(typeof given) && /^\s*\d+\s*$/.test(String(given));
  const number = isWhole ? Number(given) : 0;
  return number >= 1 && number <= version ? number : undefined;
}
