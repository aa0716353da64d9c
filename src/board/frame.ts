import type { GameEvent } from '../engine/rules.ts';
import type { Scene } from '../engine/scene.ts';
import { createStore, type Store } from '../platform/store.ts';

/** What to draw now: a scene, `blend` of the way there from the one before. */
export interface Frame {
  readonly scene: Scene | null;
  readonly previous: Scene | null;
  readonly blend: number;
  /** The latest events to show effects for. Each new array is shown once. */
  readonly events: readonly GameEvent[];
  /** The player has asked for less motion. */
  readonly isCalm: boolean;
}

export function createFrames(scene: Scene | null = null): Store<Frame> {
  return createStore<Frame>({ scene, previous: null, blend: 1, events: [], isCalm: true });
}
