import type { Look } from '../engine/art.ts';
import { CELL } from '../engine/grid.ts';
import type { Sprite } from '../engine/scene.ts';
import type { Frame } from './frame.ts';

// React makes and removes the sprites' nodes. Moving them is done here, by hand, because it happens
// every frame and must touch nothing but `transform` and `opacity`.

/** A sprite's node, and what was last written to it. */
export interface Piece {
  readonly node: HTMLElement;
  readonly look: Look;
  transform?: string;
  opacity?: number;
  pose?: number;
}

/** A sprite that moved further than this in one tick has jumped, and must not glide. */
const LONGEST_GLIDE = 1.5 * CELL;

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** In `px` and `scale3d`, which Chromium reads by a shortcut. `%` and `scale` get its full parser. */
function transformOf(
  sprite: Sprite,
  from: Sprite,
  look: Look,
  frame: Frame,
  cellPx: number,
): string {
  const between = (a: number, b: number): number => a + (b - a) * frame.blend;
  const edge = (middle: number, cells = 1): number => rounded((middle / CELL - cells / 2) * cellPx);
  const x = edge(between(from.x, sprite.x), look.size?.[0]);
  const y = edge(between(from.y, sprite.y), look.size?.[1]);
  const wobble = frame.isCalm ? 0 : (sprite.wobble ?? 0);
  const width = rounded((sprite.mirrored ? -1 : 1) * (1 + wobble));
  const height = rounded(between(from.stretch ?? 1, sprite.stretch ?? 1) * (1 - wobble));
  const turn = sprite.turn ? ` rotate(${sprite.turn}deg)` : '';
  const scale = width === 1 && height === 1 ? '' : ` scale3d(${width},${height},1)`;
  return `translate(${x}px,${y}px)${turn}${scale}`;
}

function showPose(piece: Piece, pose: number): void {
  const drawingOf = (index = -1): SVGElement | undefined =>
    piece.node.children[index] as SVGElement;
  drawingOf(piece.pose)?.style.removeProperty('transform');
  drawingOf(pose)?.style.setProperty('transform', 'scale(1)');
  piece.pose = pose;
}

export function placeSprites(
  frame: Frame,
  pieces: ReadonlyMap<string, Piece>,
  cellPx: number,
): void {
  const { scene, previous, isCalm } = frame;
  const before = previous?.place === scene?.place ? (previous?.sprites ?? []) : [];
  scene?.sprites.forEach((sprite, i) => {
    const piece = pieces.get(sprite.id);
    if (!piece) return;
    const last =
      before[i]?.id === sprite.id ? before[i] : before.find(({ id }) => id === sprite.id);
    const isGliding =
      last && Math.abs(last.x - sprite.x) + Math.abs(last.y - sprite.y) <= LONGEST_GLIDE;
    const transform = transformOf(sprite, isGliding ? last : sprite, piece.look, frame, cellPx);
    const { opacity = 1 } = sprite;
    const pose = (sprite.pose ?? 0) + (isCalm ? 0 : (sprite.gait ?? 0));
    if (transform !== piece.transform) piece.node.style.transform = piece.transform = transform;
    if (opacity !== (piece.opacity ?? 1)) piece.node.style.opacity = `${(piece.opacity = opacity)}`;
    if (pose !== piece.pose && piece.look.poses.length > 1) showPose(piece, pose);
  });
}
