import type { Look } from '../engine/art.ts';
import { animate, stop } from './animate.ts';
import { keyframesOf, poseKeyframesOf, poseTransform, transformOf } from './keyframes.ts';
import { endOf, type Path } from './path.ts';

/** A node that draws one kind of sprite. It is hidden while no sprite uses it. */
export interface Piece {
  readonly node: HTMLElement;
  readonly look: Look;
  path: Path | null;
  /** Its `z-index`. */
  layer: number;
}

function cancel({ node }: Piece): void {
  for (const element of [node, ...node.children]) stop(element);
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

  const ms = (path.placements.length - 1) * path.msPerTick;
  if (ms === 0) return;
  animate(node, keyframesOf(path, look), ms, path.start);
  poses.forEach((drawing, pose) => animate(drawing, poseKeyframesOf(path, pose), ms, path.start));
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
