import { CELL } from '../engine/grid.ts';
import type { Scene, Sprite } from '../engine/scene.ts';
import type { Motion } from './frame.ts';

/** All that shows of a sprite at one tick. `x` and `y` are its middle, in cells. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly turn: number;
  readonly opacity: number;
  readonly pose: number;
}

/** A sprite's placement at each tick from `start` on. After the last it rests. */
export interface Path {
  readonly placements: readonly [Placement, ...Placement[]];
  readonly start: number;
  readonly msPerTick: number;
  /** Whether the sprite is still moving where the path ends, so that it needs another by then. */
  readonly isCutShort: boolean;
}

export function placementOf(sprite: Sprite, isCalm: boolean): Placement {
  const wobble = isCalm ? 0 : (sprite.wobble ?? 0);
  return {
    x: sprite.x / CELL,
    y: sprite.y / CELL,
    scaleX: (sprite.mirrored ? -1 : 1) * (1 + wobble),
    scaleY: (sprite.stretch ?? 1) * (1 - wobble),
    turn: sprite.turn ?? 0,
    opacity: sprite.opacity ?? 1,
    pose: (sprite.pose ?? 0) + (isCalm ? 0 : (sprite.gait ?? 0)),
  };
}

function isSame(a: Placement, b: Placement): boolean {
  const isSameShape = a.scaleX === b.scaleX && a.scaleY === b.scaleY && a.turn === b.turn;
  return a.x === b.x && a.y === b.y && isSameShape && a.opacity === b.opacity && a.pose === b.pose;
}

export function endOf({ placements }: Path): Placement {
  return placements.at(-1) ?? placements[0];
}

export function restingAt(placement: Placement): Path {
  return { placements: [placement], start: 0, msPerTick: 0, isCutShort: false };
}

/** Follows a sprite from scene to scene. It mostly keeps its index, so that is tried first. */
function trackerOf({ id, kind }: Sprite, place: string): (scene?: Scene) => Sprite | undefined {
  let index = 0;
  return (scene) => {
    if (scene?.place !== place) return undefined;
    const { sprites } = scene;
    if (sprites[index]?.id !== id) index = sprites.findIndex((it) => it.id === id);
    return sprites[index]?.kind === kind ? sprites[index] : undefined;
  };
}

/** A sprite that stays as it is for longer than this is at rest, until the tick that changes it. */
const LONGEST_PAUSE = 2;

/** Where a sprite comes from, and where it goes in the next `ticks`. */
export function pathOf(
  sprite: Sprite,
  scene: Scene,
  motion: Motion,
  ticks: number,
  isCalm: boolean,
): Path {
  const find = trackerOf(sprite, scene.place);
  const from = find(motion.previous) ?? sprite;
  const placements: [Placement, ...Placement[]] = [placementOf(from, isCalm)];
  let next: Sprite | undefined = sprite;
  let length = 1;
  for (let tick = 1; next && tick <= Math.min(ticks, length + LONGEST_PAUSE); tick++) {
    const placement = placementOf(next, isCalm);
    if (!isSame(placement, placements.at(-1) ?? placement)) length = tick + 1;
    placements.push(placement);
    next = find(motion.ahead(tick));
  }
  const isCutShort = length + LONGEST_PAUSE > ticks && next !== undefined;
  placements.length = length;
  return { placements, start: motion.since, msPerTick: motion.msPerTick, isCutShort };
}

/** How many ticks of a path lie beyond the one that is showing now. */
export function ticksLeft(path: Path, motion: Motion): number {
  return path.placements.length - 2 - Math.round((motion.since - path.start) / motion.msPerTick);
}

/**
 * Whether a path has the sprite where the rules have it. The test goes by the time of day, so it
 * fails alike after a key press, a stall, a change of speed and a seek.
 */
export function isOnPath(path: Path, placement: Placement, motion: Motion | null): boolean {
  if (path.placements.length === 1) return isSame(path.placements[0], placement);
  if (motion?.msPerTick !== path.msPerTick) return false;
  const expected = path.placements.at(-1 - Math.max(0, ticksLeft(path, motion)));
  return expected !== undefined && isSame(expected, placement);
}
