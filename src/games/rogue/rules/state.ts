import type { Direction, Point } from '../../../engine/grid.ts';
import type { Input } from '../../../engine/input.ts';
import type { Rng } from '../../../engine/random.ts';
import type { GameState } from '../../../engine/rules.ts';
import type { Numbers } from '../tuning.ts';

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
  /** The last move was blocked. Holding a key against a wall bumps only once. */
  readonly isLeaning: boolean;
}

/** What an item can let the hero do: open the boss door, or throw fireballs. */
export type Ability = 'hasKey' | 'hasStaff';

/** What every foe has. Its definition adds the rest. `x` and `y` are a cell. */
export interface Foe extends Point {
  readonly kind: string;
  /** Unique in its room. */
  readonly id: number;
  /** How many hits it has taken. */
  readonly hits: number;
  /** When it first shoots, by the room's clock. Null if it never does. */
  readonly firstShot: number | null;
}

export interface Item extends Point {
  readonly kind: string;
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

/** The run so far. */
export interface Tally {
  readonly kills: number;
  readonly rooms: number;
  readonly wounds: number;
  /** Rooms finished since the last wound, and the most that there have been. */
  readonly streak: number;
  readonly bestStreak: number;
  /** What dealt the last wound. */
  readonly lastWound: string | null;
}

export interface Rogue extends GameState {
  /** The game's numbers and the kinds of its content, as the rules version chose them. */
  readonly numbers: Numbers;
  readonly kinds: { readonly foes: readonly string[]; readonly items: readonly string[] };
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
  /** When the hero last hit a foe or took an item, by the room's clock. */
  readonly gainedAt: number;
  /** The room of this floor's last wound. */
  readonly woundedIn: number | null;
  readonly tally: Tally;
  readonly dropRng: Rng;
  readonly foeRng: Rng;
}

type Writable<T> = { -readonly [Field in keyof T]: T[Field] };

/**
 * The next state while a tick writes it. Only the state and its hero are fresh copies: anything
 * deeper is shared with earlier states, so replace it and never change it.
 */
export type Draft = Writable<Omit<Rogue, 'hero'>> & { hero: Writable<Hero> };

type Happening =
  | { type: 'walked' | 'bumped' | 'entered' | 'finished' | 'fumbled' | 'refused' }
  | { type: 'crumbled' | 'unlocked' }
  | { type: 'shot' | 'cast' | 'burnt' | 'fizzled' }
  | { type: 'exploded' | 'died' }
  | { type: 'struck' | 'wounded'; foe: string; id: number }
  | { type: 'killed'; foe: string; points: number }
  | { type: 'triumphed'; points: number }
  // `by` is 'arrow', 'bomb' or the kind of a foe.
  | { type: 'hurt'; by: string; damage: number; from?: Direction };

/** An event that the rules raise themselves. */
export type FamilyEvent = Readonly<Happening & { at: Point }>;

/** One of a foe's own sounds, or the taking of an item, whose type is the item's kind. */
type ContentEvent = Readonly<{ type: string; at: Point; item?: Item }>;

export type RogueEvent = FamilyEvent | ContentEvent;
