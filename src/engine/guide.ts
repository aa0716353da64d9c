import type { Action, Control } from './input.ts';
import type { GameEvent, GameState } from './rules.ts';

/** The keys 1 to 4 ask these, in order. */
export const QUESTIONS = ['status', 'threats', 'items', 'exits'] as const;
export type Question = (typeof QUESTIONS)[number];

/** What became of one step, or of several that one key set going. */
export interface StepResult<State = GameState, Event = GameEvent> {
  readonly before: State;
  readonly after: State;
  readonly events: readonly Event[];
  /** The last step's, one per player. */
  readonly actions: readonly Action[];
}

/** The nearest danger, for the cue that follows it. */
export interface Threat {
  /** From -1, to the player's left, to 1. */
  readonly side: number;
  /** From 0, far off, to 1, about to hurt. */
  readonly nearness: number;
  readonly overhead: boolean;
}

/** Somewhere that one choice takes the player. */
export interface Destination {
  readonly name: string;
  readonly route: readonly Action[];
}

/** A tip for the first time that a control is useful. */
export interface Hint {
  readonly id: string;
  /** The control whose key is shown beside the text. `move` stands for all directions. */
  readonly control: Control | 'move';
  readonly text: string;
}

/** Puts a game into words, well enough to win it without sight. Everything here is pure. */
export interface Guide<
  State extends GameState = GameState,
  Event extends GameEvent = GameEvent,
  Words = unknown,
> {
  /** Said as a stage begins. */
  opening(state: State, say: Words): string;
  /** Said after a step: danger and the ways out, then what happened, then what is new. Never empty. */
  report(result: StepResult<State, Event>, say: Words): string;
  /** Whether to stop repeating an action after this step: there is news, or one more is unwise. */
  isNews(result: StepResult<State, Event>): boolean;
  /** Said in real time, for important events only. Empty for the rest. */
  alert(state: State, events: readonly Event[], say: Words): string;
  answer(state: State, question: Question, say: Words): string;
  /** Everything that a sighted player sees. */
  describe(state: State, say: Words): string;
  /** The heading and the line under it, for a stage that is cleared, won or lost. */
  ending(state: State, say: Words): { readonly title: string; readonly detail: string };
  threat(state: State): Threat | null;
  /** Whether the player is down to the last heart or life. */
  isInPeril(state: State): boolean;
  /** Empty while it is not safe to walk there unattended. */
  destinations(state: State, say: Words): readonly Destination[];
  /** The tips that apply now, most useful first. */
  hints(state: State, say: Words): readonly Hint[];
}

/** The parts of a guide that a game with no danger, no tips and nowhere to walk can leave out. */
export const QUIET_GUIDE = {
  alert: () => '',
  threat: () => null,
  isInPeril: () => false,
  destinations: () => [],
  hints: () => [],
} satisfies Partial<Guide>;
