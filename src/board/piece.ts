import type { Look } from '../engine/art.ts';
import { keyframesOf, poseKeyframesOf, poseTransform, transformOf } from './keyframes.ts';
import { endOf, type Path } from './path.ts';

/** A node that draws one kind of sprite. It is hidden while no sprite uses it. */
export interface Piece {
  readonly node: HTMLElement;
  readonly look: Look;
  path: Path | null;
  animations: Animation[];
  /** Its `z-index`. */
  layer: number;
}

function cancel(piece: Piece): void {
  for (const animation of piece.animations.splice(0)) animation.cancel();
}

/** Hands a path to the browser, whose compositor then moves the piece with no script running. */
export function follow(piece: Piece, path: Path): void {
  const { node, look } = piece;
  const poses = look.poses.length > 1 ? ([...node.children] as SVGElement[]) : [];
  cancel(piece);
  piece.path = path;

  // The style holds where the path ends, which shows once the animation is over.
  const end = endOf(path);
  node.hidden = false;
  node.style.transform = transformOf(end, look);
  node.style.opacity = `${end.opacity}`;
  poses.forEach(({ style }, pose) => (style.transform = poseTransform(pose === end.pose)));

  // Test DOMs, such as jsdom, have no animations.
  const ticks = path.placements.length - 1;
  if (ticks === 0 || !('animate' in node)) return;
  // An element that was moved to another document goes by that one's clock.
  const now = (node.ownerDocument.defaultView ?? window).performance.now();
  const startTime = now - (performance.now() - path.start);
  const play = (element: Element, keyframes: Keyframe[]): void => {
    if (keyframes.length === 0) return;
    const timing = { duration: ticks * path.msPerTick, fill: 'backwards' } as const;
    piece.animations.push(Object.assign(element.animate(keyframes, timing), { startTime }));
  };
  play(node, keyframesOf(path, look));
  poses.forEach((drawing, pose) => play(drawing, poseKeyframesOf(path, pose)));
}

export function putAway(piece: Piece): void {
  cancel(piece);
  piece.path = null;
  piece.layer = 0;
  piece.node.hidden = true;
}

/** Leaves room in the order, so that one more shot does not renumber all that is above it. */
const LAYER_GAP = 64;

/** Keeps a piece above the one before it in the scene. Returns its layer. */
export function raiseAbove(piece: Piece, below: number): number {
  if (piece.layer <= below) {
    piece.layer = below + (piece.layer === 0 ? 1 : LAYER_GAP);
    piece.node.style.zIndex = `${piece.layer}`;
  }
  return piece.layer;
}
