import type { Look } from '../engine/art.ts';
import { clamp } from '../engine/grid.ts';
import type { Sprite } from '../engine/scene.ts';
import { stopSpent } from './animate.ts';
import type { Frame } from './frame.ts';
import { isOnPath, pathOf, placementOf, restingAt, ticksLeft } from './path.ts';
import { follow, putAway, raiseAbove, type Piece } from './piece.ts';

/** A sprite that has left its path may well leave the next, so paths start short and then double. */
const FEWEST_TICKS = 20;
const MOST_TICKS = 120;

/** A path is renewed this long before it ends, so that a late timer does not freeze the sprite. */
const TICKS_IN_HAND = 6;

/** The pieces of one board, and which sprite has which. */
export interface Pool {
  /** Takes in a node that React has made. Returns the way to take it out again. */
  add(kind: string, node: HTMLElement, look: Look): () => void;
  /** Shows a frame. Returns the sprites that there was no piece for. */
  show(frame: Frame): Sprite[];
}

export function createPool(): Pool {
  const pieces = new Map<Piece, string>();
  const inUse = new Map<string, Piece>();

  function pieceFor({ id, kind }: Sprite): Piece | undefined {
    const own = inUse.get(id);
    if (own) return own;
    for (const [piece, pieceKind] of pieces) {
      if (pieceKind !== kind || piece.path) continue;
      inUse.set(id, piece);
      return piece;
    }
    return undefined;
  }

  return {
    add(kind, node, look) {
      const piece: Piece = { node, look, path: null, layer: 0 };
      pieces.set(piece, kind);
      return () => {
        putAway(piece);
        pieces.delete(piece);
      };
    },

    show({ scene, motion, isCalm }) {
      const sprites = scene?.sprites ?? [];
      const kinds = new Map(sprites.map(({ id, kind }) => [id, kind]));
      for (const [id, piece] of inUse) {
        if (kinds.has(id) && kinds.get(id) === pieces.get(piece)) continue;
        putAway(piece);
        inUse.delete(id);
      }
      if (!scene) return [];

      const endsWithin = ({ path }: Piece, ticks: number): boolean =>
        !!motion && !!path?.isCutShort && ticksLeft(path, motion) < ticks;
      // Each renewal costs a frame of the main thread, so those that are soon due go together.
      const isRenewing = [...inUse.values()].some((piece) => endsWithin(piece, TICKS_IN_HAND));

      let [layer, hasChanged] = [0, false];
      const lacking = sprites.filter((sprite) => {
        const piece = pieceFor(sprite);
        if (!piece) return true;
        layer = raiseAbove(piece, layer);
        const placement = placementOf(sprite, isCalm);
        const isSteady = piece.path !== null && isOnPath(piece.path, placement, motion);
        if (isSteady && !(isRenewing && endsWithin(piece, FEWEST_TICKS))) return false;
        const held = isSteady ? (piece.path?.placements.length ?? 0) : 0;
        const ticks = clamp(2 * held, FEWEST_TICKS, MOST_TICKS);
        follow(piece, motion ? pathOf(sprite, scene, motion, ticks, isCalm) : restingAt(placement));
        hasChanged = true;
        return false;
      });
      if (hasChanged) stopSpent();
      return lacking;
    },
  };
}
