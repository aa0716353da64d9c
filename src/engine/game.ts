import type { Art } from './art.ts';
import type { Feedback, Tune } from './feedback.ts';
import type { Guide } from './guide.ts';
import type { Action, Assist, Control, PlayerKeys } from './input.ts';
import type { Lang, Translated } from './language.ts';
import type { LevelFormat } from './level/sheet.ts';
import type { GameEvent, GameState, Rules } from './rules.ts';
import type { Gauge, Scene } from './scene.ts';

/** What the arcade's own screens say about a game. */
export interface Blurb<EventType extends string = string> {
  readonly title: string;
  /** One sentence, for the menu. */
  readonly goal: string;
  /** A few short rules, for the help screen. */
  readonly rules: readonly string[];
  /** How to play from the narration alone. */
  readonly byEar: string;
  /** Such as "Floor 2". */
  readonly stage: (stage: number) => string;
  /** The button that goes on from a cleared stage. */
  readonly onward: string;
  /** What each control that has a key does. */
  readonly controls: Partial<Record<Control, string>>;
  /** The name of each event's sound, for the screen where they can be tried. */
  readonly sounds: Readonly<Record<EventType, string>>;
}

/** All that the arcade knows of a game. */
export interface Game<
  State extends GameState = GameState,
  Event extends GameEvent = GameEvent,
  Kind extends string = string,
> {
  /** Lower-case letters. Options, runs and saves carry it, so it never changes. */
  readonly id: string;
  readonly blurb: Translated<Blurb<Event['type']>>;
  /** The keys for one player, then for each of two if two can play. */
  readonly keys: readonly (readonly PlayerKeys[])[];
  readonly assists: readonly Assist[];
  readonly rules: Rules<State, Event>;
  readonly guide: Guide<State, Event>;
  readonly levels: LevelFormat;
  readonly art: Art<Kind>;
  readonly feedback: Readonly<Record<Event['type'], Feedback>>;
  readonly tune: Tune;
  view(state: State): Scene<Kind>;
  hud(state: State, lang: Lang): readonly Gauge<Kind>[];
  /** A telling moment, which the board draws on the game's card in the menu. */
  poster(): State;
  /** The next step of a good player, one action per player. */
  bot(state: State): readonly Action[];
}
