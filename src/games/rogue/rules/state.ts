import type { Direction, Point } from '../../../engine/grid.ts';
import type { Input } from '../../../engine/input.ts';
import type { Rng } from '../../../engine/random.ts';
import type { GameState } from '../../../engine/rules.ts';

/** A cell, and the way that someone on it faces. */
export interface Stance extends Point {
  readonly way: Direction;
}

/** `x` and `y` are the cell that the hero is on, or is walking onto. */
export interface Hero extends Stance {
  /** Ticks until that cell is reached. */
  readonly stride: number;
  /** In half hearts. */
  readonly health: number;
  readonly hasStaff: boolean;
  readonly hasKey: boolean;
  /** Ticks of invulnerability left. */
  readonly shield: number;
  readonly cooldown: number;
  /** The last tick's input, which tells a new press from a held one. */
  readonly held: Input;
  /** Presses that came too early to act on. */
  readonly turns: readonly Direction[];
  readonly wantsFire: boolean;
  readonly wantsUse: boolean;
  /** Whether the last try at a move was blocked, so that leaning on a wall bumps only once. */
  readonly isLeaning: boolean;
}

export interface Howler extends Point {
  readonly kind: 'howler';
  readonly id: number;
  readonly aims: readonly Direction[];
  readonly firstShot: number;
}

/** Where a log is follows from the room's clock, so a tick has nothing to store. */
export interface Log {
  readonly kind: 'log';
  readonly id: number;
  /** One whole lap. */
  readonly path: readonly Stance[];
  readonly firstShot: number;
}

export interface Boss extends Point {
  readonly kind: 'boss';
  readonly id: number;
  readonly hits: number;
  /** When it last landed, by the room's clock. A hit moves this back, to hurry the next teleport. */
  readonly since: number;
  /** Where it will land, once it has given its warning. */
  readonly landing: Point | null;
  /** Hit already, and out of harm's way until it lands. */
  readonly isReeling: boolean;
}

export type Foe = Howler | Log | Boss;

export interface Item extends Point {
  readonly kind: 'key' | 'staff' | 'heart';
}

/** `x` and `y` are its place on the floor's map. */
export interface Room extends Point {
  /** Level text without the foes and items. */
  readonly ground: readonly string[];
  readonly foes: readonly Foe[];
  readonly items: readonly Item[];
  readonly isVisited: boolean;
}

/** An arrow or a fireball. `x` and `y` are in units. */
export interface Shot extends Stance {
  readonly id: number;
  readonly age: number;
}

export interface Bomb extends Point {
  /** When it explodes, by the room's clock. */
  readonly due: number;
}

export interface Rogue extends GameState {
  readonly version: number;
  readonly seed: string;
  readonly isCustom: boolean;
  readonly rooms: readonly Room[];
  /** Which of the rooms the hero is in. */
  readonly here: number;
  /** The wall that the hero came in by. */
  readonly entrance: Direction | null;
  readonly hero: Hero;
  readonly arrows: readonly Shot[];
  readonly fireballs: readonly Shot[];
  readonly bombs: readonly Bomb[];
  /** How many shots there have been, to give each an id. */
  readonly shots: number;
  /** Ticks in this room, and on this floor. */
  readonly clock: number;
  readonly time: number;
  readonly dropRng: Rng;
  readonly bossRng: Rng;
}

type Writable<T> = { -readonly [Field in keyof T]: T[Field] };

/**
 * The next state while a tick is writing it: a fresh copy of the state and of its hero. All that
 * lies deeper is shared with earlier states, so it is replaced and never changed.
 */
export type Draft = Writable<Omit<Rogue, 'hero'>> & { hero: Writable<Hero> };

export type Harm = 'arrow' | 'log' | 'boss' | 'bomb';

type Happening =
  | { type: 'walked' | 'bumped' | 'entered' | 'finished' | 'fumbled' | 'refused' }
  | { type: 'key' | 'staff' | 'heart' | 'crumbled' | 'unlocked' }
  | { type: 'warned' | 'shot' | 'cast' | 'burnt' | 'fizzled' }
  | { type: 'shimmered' | 'teleported' | 'struck' | 'exploded' | 'died' }
  | { type: 'killed'; foe: Foe['kind']; points: number }
  | { type: 'triumphed'; points: number }
  | { type: 'hurt'; by: Harm; damage: number; from?: Direction };

export type RogueEvent = Readonly<Happening & { at: Point }>;
