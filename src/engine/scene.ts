import type { Point } from './grid.ts';

/** Something that stands or moves above the terrain. `x` and `y` are its middle, in units. */
export interface Sprite<Kind extends string = string> extends Point {
  /** Lasts as long as the thing does: the board glides a sprite between ticks by its id. */
  readonly id: string;
  readonly kind: Kind;
  /** Which of the look's poses shows. */
  readonly pose?: number;
  /** Added to `pose` for a walk or a flicker, except under reduced motion. */
  readonly gait?: number;
  readonly mirrored?: boolean;
  /** Degrees clockwise. */
  readonly turn?: number;
  /** Height as a share of the look's, about the middle. Text follows it. */
  readonly stretch?: number;
  /** Squashes the drawing by this share, for life. Dropped under reduced motion. */
  readonly wobble?: number;
  readonly opacity?: number;
  /** Stands in for the look's glyph, to show an aim or a fuse as text. */
  readonly glyph?: string;
}

/** What is on the board at one tick. */
export interface Scene<Kind extends string = string> {
  /** Rows of cells. Give the same arrays while they stay the same, and drawing costs nothing. */
  readonly terrain: readonly (readonly Kind[])[];
  /** From back to front. */
  readonly sprites: readonly Sprite<Kind>[];
  /** One of the art's moods. */
  readonly mood: string;
  /** Names the room or round. When it changes the board fades in afresh. */
  readonly place: string;
}

/** `banner` lies across the board; the others are in the bars above and below it. */
export type Spot = `${'top' | 'bottom'}-${'left' | 'middle' | 'right'}` | 'banner';

/** One reading of the HUD. `label` and `value` are its words, whatever is drawn. */
export type Gauge<Kind extends string = string> = {
  readonly spot: Spot;
  readonly label: string;
  readonly value: string;
} & (
  | { readonly type: 'text'; readonly urgent?: boolean }
  | { readonly type: 'icons'; readonly icons: readonly Kind[] }
  | { readonly type: 'meter'; readonly amount: number; readonly most: number }
  | { readonly type: 'map'; readonly cells: readonly (readonly (Kind | null)[])[] }
);

export function sizeOf(scene: Scene): { columns: number; rows: number } {
  return { columns: scene.terrain[0]?.length ?? 0, rows: scene.terrain.length };
}
