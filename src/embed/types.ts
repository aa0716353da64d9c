// The public types. They import nothing, so the package's declarations show nothing internal.

export type GameName =
  'amulet' | 'rogue' | 'smoke' | 'descent' | 'expedition' | 'nightshift' | 'inferno';

/** `cleared` is a floor or round won, with more to come. */
export type ArcadeStatus = 'menu' | 'playing' | 'paused' | 'cleared' | 'won' | 'lost';

export interface RunSummary {
  readonly game: string;
  readonly seed: string;
  /** The custom level's text, or null for the built-in game. */
  readonly level: string | null;
  readonly players: number;
  /** The rules version. */
  readonly rules: number;
  /** `step` if any of the run was played in step mode. */
  readonly mode: 'realtime' | 'step';
  readonly assisted: boolean;
  readonly status: ArcadeStatus;
  /** The floor or round, from 1. */
  readonly stage: number;
  /** All players' points together. */
  readonly score: number;
  /** Game time: 60 to the second, or turns in Amulet and Descent. */
  readonly ticks: number;
  /** It stays true when play goes on after a win. */
  readonly hasWon: boolean;
  /** The total par of the stages so far, in a game that has one. */
  readonly par: number | null;
}

export interface ArcadeStatusDetail {
  readonly status: ArcadeStatus;
  readonly summary: RunSummary | null;
  /** True in a replay. */
  readonly watching: boolean;
}

export interface ArcadeOptions {
  /** Without it, a menu of all the games. */
  game?: GameName;
  /** Any text up to 64 characters. `daily` is today's UTC date. */
  seed?: string | number;
  /** Level text. */
  level?: string;
  /** A run to watch. */
  replay?: string;
  players?: 1 | 2 | '1' | '2';
  /** The name under which saves, scores and settings are kept, or `none`. */
  storage?: string;
  /** A score to beat, shown on the start and end screens. */
  beat?: number | string;
  mode?: 'realtime' | 'step';
  /** From 0.25 to 1. */
  speed?: number | string;
  theme?: 'drawn' | 'ascii' | 'contrast';
  /** `en` or `fr`, with or without a region. */
  lang?: string;
  muted?: boolean;
}

/** The element's members. The React component's `ref` offers the same. */
export interface ArcadeHandle {
  readonly status: ArcadeStatus;
  /** Null with no run. */
  readonly summary: RunSummary | null;
  /** Starts a new run of `game`, without asking. */
  start(): void;
  pause(): void;
  resume(): void;
  /** Gives the arcade the keyboard: the board while playing, else the screen's main button. */
  focus(options?: { preventScroll?: boolean }): void;
  /** The board in ASCII glyphs, with no HUD. Empty with no run. */
  toText(): string;
  /** The run so far, as text. Empty with no run. */
  exportRun(): string;
}
