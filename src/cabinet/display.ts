import type { Catalog } from '../catalog/catalog.ts';
import type { Game } from '../engine/game.ts';
import type { Hint } from '../engine/guide.ts';
import type { Language, Translated } from '../engine/language.ts';
import type { Status } from '../run/summary.ts';
import type { RunFault } from '../run/words/en.ts';
import type { PlayerData } from '../storage/player-data.ts';
import type { Settings } from '../storage/settings.ts';
import type { Words } from '../locales/en.ts';

/** What the options, and then the menu, have settled about the next run. */
export interface Choice {
  readonly game: Game | null;
  readonly seed: string | null;
  readonly level: string | null;
  readonly players: number;
}

/** The options, once read. */
export interface Options extends Choice {
  readonly replay: string | null;
  /** Null keeps nothing. */
  readonly storage: string | null;
  readonly beat: number | null;
  /** Settings that hold until the player chooses. */
  readonly defaults: Partial<Settings>;
}

/** What the arcade knows when it is on its own site. */
export interface Site {
  /** The address that share links point at. */
  readonly url: string;
  /** Whether the arcade is the whole page, and so may take keys and pads without being asked. */
  readonly ownsPage: boolean;
  readonly links: readonly { readonly href: string; readonly label: Translated }[];
}

/** A screen that opens over another, and that Back closes. */
export type Panel =
  | 'assists'
  | 'confirm'
  | 'data'
  | 'help'
  | 'keys'
  | 'levels'
  | 'log'
  | 'open'
  | 'reader'
  | 'saves'
  | 'scores'
  | 'settings'
  | 'share'
  | 'sounds'
  | 'transcript'
  | 'travel';

/** All that the screens show, but for the run itself and what is said of it. */
export interface Display {
  readonly options: Options;
  readonly catalog: Catalog;
  readonly language: Language<Words>;
  /** What the options chose, then each start screen that the player has gone into. */
  readonly choices: readonly Choice[];
  readonly panels: readonly Panel[];
  readonly status: Status;
  readonly data: PlayerData;
  readonly settings: Settings;
  /** Goes up when the data or the known keyboard layout changes. */
  readonly revision: number;
  /** How far the opening of a run has got, from 0 to 1. */
  readonly opening: number | null;
  /** Why a run could not be opened. */
  readonly refusal: RunFault | null;
  /** The id of the score that the run has earned. */
  readonly scoreId: string | null;
  readonly hint: Hint | null;
  readonly isUnsaved: boolean;
  readonly isTouch: boolean;
  readonly isFullscreen: boolean;
  readonly hasCrashed: boolean;
}
