import type { Look } from '../../../engine/art.ts';
import type { Feedback } from '../../../engine/feedback.ts';
import type { Translated } from '../../../engine/language.ts';
import type { Sprite } from '../../../engine/scene.ts';
import type { Paint } from '../art/paints.ts';
import { drop } from '../art/water.ts';
import type { Smoke, Water } from '../rules/state.ts';

/** Lengths are in units. Its kind is its value in a level's `water` header, so keep it lower-case. */
export interface HoseDefinition {
  /** In units a tick. */
  readonly rise: number;
  readonly halfWidth: number;
  /** How many each player can have in the air. */
  readonly most: number;
  /** The water one tick later. `self` is this definition. */
  readonly move: (water: Water, state: Smoke, self: HoseDefinition) => Water;
  /** The water hits flames from its tip down to this `y`. */
  readonly tail: (water: Water, state: Smoke) => number;
  /** The looks that `sprites` uses, by name. */
  readonly looks: Readonly<Record<string, Look<Paint>>>;
  readonly sprites: (water: Water, state: Smoke) => Sprite[];
  /** Whether the sky is a shade redder while it is in use. */
  readonly reddensSky: boolean;
  /** For a spray. */
  readonly feedback: Feedback;
  /** `hint` is shown in the first built-in round that has it. */
  readonly words: Translated<{ readonly name: string; readonly hint?: string }>;
}

type Essentials = Pick<HoseDefinition, 'rise' | 'halfWidth' | 'tail' | 'feedback' | 'words'>;

export const dropSprite = ({ id, x, y }: Water): Sprite => ({
  id: `drop${id}`,
  kind: 'drop',
  x,
  y,
});

/** By default a hose sprays one drop at a time, straight up. */
export function defineHose(own: Essentials & Partial<HoseDefinition>): HoseDefinition {
  return {
    most: 1,
    move: ({ id, kind, by, x, y }, _, { rise }) => ({ id, kind, by, x, y: Math.max(0, y - rise) }),
    looks: { drop },
    sprites: (water) => [dropSprite(water)],
    reddensSky: false,
    ...own,
  };
}
