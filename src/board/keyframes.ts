import type { Look } from '../engine/art.ts';
import type { Path, Placement } from './path.ts';

/** A sprite that moved more cells than this in one tick has jumped, and must not glide. */
const LONGEST_GLIDE = 1.5;

/** The same for a turn, in degrees. */
const WIDEST_SPIN = 15;

/** How far a straight line between two keyframes may stray from the ticks that it stands for. */
const SLACK = { cells: 0.05, scale: 0.02, opacity: 0.05, degrees: 2 };

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** In shares of the sprite's own size, so that it holds at any size of board. */
export function transformOf({ x, y, turn, scaleX, scaleY }: Placement, look: Look): string {
  const [width, height] = look.size ?? [1, 1];
  const [left, top] = [rounded((100 * x) / width - 50), rounded((100 * y) / height - 50)];
  return `translate(${left}%,${top}%) rotate(${turn}deg) scale(${rounded(scaleX)},${rounded(scaleY)})`;
}

interface Key {
  readonly tick: number;
  readonly placement: Placement;
}

/** A key for each tick. A flip, a turn or a jump adds one, as it happens at once. */
function everyKey(placements: readonly Placement[]): Key[] {
  const keys: Key[] = [];
  placements.forEach((placement, tick) => {
    const last = placements[tick - 1] ?? placement;
    const hasJumped =
      Math.abs(last.x - placement.x) + Math.abs(last.y - placement.y) > LONGEST_GLIDE;
    if (
      hasJumped ||
      Math.abs(last.turn - placement.turn) > WIDEST_SPIN ||
      last.scaleX * placement.scaleX < 0
    ) {
      const { x, y } = hasJumped ? placement : last;
      keys.push({ tick: tick - 1, placement: { ...placement, x, y } });
    }
    keys.push({ tick, placement });
  });
  return keys;
}

function strays(from: number, to: number, share: number, value: number, slack: number): boolean {
  return Math.abs(from + (to - from) * share - value) > slack;
}

/** Whether a straight line from one key to another passes through all those between. */
function isStraight(keys: readonly Key[], first: number, last: number): boolean {
  const [from, to] = [keys[first], keys[last]];
  if (!from || !to) return false;
  for (let i = first + 1; i < last; i++) {
    const { tick, placement } = keys[i] ?? from;
    const share = (tick - from.tick) / (to.tick - from.tick);
    if (share === 0 || share === 1) return false;
    const [a, b] = [from.placement, to.placement];
    const isOff =
      strays(a.x, b.x, share, placement.x, SLACK.cells) ||
      strays(a.y, b.y, share, placement.y, SLACK.cells) ||
      strays(a.scaleX, b.scaleX, share, placement.scaleX, SLACK.scale) ||
      strays(a.scaleY, b.scaleY, share, placement.scaleY, SLACK.scale) ||
      strays(a.turn, b.turn, share, placement.turn, SLACK.degrees) ||
      strays(a.opacity, b.opacity, share, placement.opacity, SLACK.opacity);
    if (isOff) return false;
  }
  return true;
}

/** A path in few keyframes: each costs the browser about as much as a whole tick of the rules. */
export function keyframesOf({ placements }: Path, look: Look): Keyframe[] {
  const keys = everyKey(placements);
  const fades = placements.some(({ opacity }) => opacity !== placements[0].opacity);
  let lastKept = 0;
  const keyframes = keys.flatMap<Keyframe>(({ tick, placement }, i) => {
    if (i > 0 && isStraight(keys, lastKept, i + 1)) return [];
    lastKept = i;
    const keyframe = {
      offset: tick / (placements.length - 1),
      transform: transformOf(placement, look),
    };
    return fades ? { ...keyframe, opacity: placement.opacity } : keyframe;
  });
  const moves = keyframes.some(({ transform }) => transform !== keyframes[0]?.transform);
  return moves || fades ? keyframes : [];
}

/** Poses are swapped by a transform, the one way that costs no layout. */
export const poseTransform = (isShown: boolean): string => `scale(${Number(isShown)})`;

/** When one of a look's poses shows along a path. Empty when it is shown or hidden throughout. */
export function poseKeyframesOf({ placements }: Path, pose: number): Keyframe[] {
  const shown = placements.slice(1).map((placement) => placement.pose === pose);
  const changes = shown.flatMap((isShown, tick) =>
    isShown === shown[tick - 1]
      ? []
      : { offset: tick / shown.length, transform: poseTransform(isShown), easing: 'step-end' },
  );
  return changes.length > 1 ? changes : [];
}
