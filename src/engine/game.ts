import type { Art } from './art.ts';
import type { Card } from './card.ts';
import type { Feedback, Tune } from './feedback.ts';
import { QUIET_GUIDE, type Guide } from './guide.ts';
import type { Action, Assist } from './input.ts';
import { NO_LEVELS, type LevelFormat } from './level/sheet.ts';
import type { GameEvent, GameState, Rules } from './rules.ts';
import type { Gauge, Scene } from './scene.ts';

/** What the arcade's own screens say about a game once it is loaded. */
export interface GameTexts<EventType extends string = string> {
  /** A few short rules, for the help screen. */
  readonly rules: readonly string[];
  /** How to play from the narration alone. */
  readonly byEar: string;
  /** The button that goes on from a cleared stage. */
  readonly onward: string;
  /** The name of each event's sound, for the screen where they can be tried. */
  readonly sounds: Readonly<Record<EventType, string>>;
}

/** A game's words in one language. The arcade reads `texts`, and hands the whole back to the game. */
export interface GameWords {
  readonly texts: GameTexts;
}

/** All that the arcade knows of a game. */
export interface Game<
  State extends GameState = GameState,
  Event extends GameEvent = GameEvent,
  Kind extends string = string,
  Words extends GameWords = GameWords,
> extends Card {
  readonly rules: Rules<State, Event>;
  readonly guide: Guide<State, Event, Words>;
  readonly art: Art<Kind>;
  readonly feedback: Readonly<Record<Event['type'], Feedback>>;
  view(state: State): Scene<Kind>;
  hud(state: State, say: Words): readonly Gauge<Kind>[];
  readonly assists: readonly Assist[];
  readonly levels: LevelFormat<Words>;
  readonly tune: Tune | null;
  /** A telling moment, for the game's picture in the menu. */
  poster(): State;
  /** The next step of a good player, one action per player. */
  bot(state: State): readonly Action[];
}

type WithOptional<Whole, Name extends keyof Whole> = Omit<Whole, Name> & Partial<Pick<Whole, Name>>;

type Definition<
  State extends GameState,
  Event extends GameEvent,
  Kind extends string,
  Words extends GameWords,
> = WithOptional<
  Omit<Game<State, Event, Kind, Words>, 'guide'>,
  'assists' | 'levels' | 'tune' | 'poster' | 'bot'
> & { readonly guide: WithOptional<Guide<State, Event, Words>, keyof typeof QUIET_GUIDE> };

/** A game, with a default for each part that a small one can do without. */
export function defineGame<
  State extends GameState,
  Event extends GameEvent,
  Kind extends string,
  Words extends GameWords,
>(definition: Definition<State, Event, Kind, Words>): Game {
  const { rules, version, guide } = definition;
  const game: Game<State, Event, Kind, Words> = {
    assists: [],
    levels: NO_LEVELS,
    tune: null,
    poster: () => rules.start({ seed: 'poster', level: null, players: 1, version }),
    bot: () => ['wait'],
    ...definition,
    guide: { ...QUIET_GUIDE, ...guide },
  };
  // The arcade only ever hands a game its own states and words, so it need not know their types.
  return game as unknown as Game;
}
