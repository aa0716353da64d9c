import {
  memo,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactNode,
} from 'react';
import { type Frame } from '../../cabinet/reel.ts';
import { type Store } from '../../cabinet/store.ts';
import { lookOf, type Art, type Look, type Palette } from '../../engine/art.ts';
import { type Sprite } from '../../engine/scene.ts';
import { Drawing } from './Drawing.tsx';
import { placeSprites, type Piece } from './placing.ts';

interface SpriteProps {
  readonly id: string;
  readonly look: Look;
  readonly palette: Palette;
  readonly pieces: Map<string, Piece>;
}

const SpriteCell = memo(function SpriteCell({ id, look, palette, pieces }: SpriteProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (ref.current) pieces.set(id, { node: ref.current, look });
    return () => void pieces.delete(id);
  }, [id, look, pieces]);
  const [width, height] = look.size ?? [1, 1];
  return (
    <div
      ref={ref}
      className="sprite"
      style={{
        width: `calc(${width * 100}% / var(--columns))`,
        height: `calc(${height * 100}% / var(--rows))`,
      }}
    >
      {look.poses.map((shapes, i) =>
        shapes.length === 0 ? (
          <svg key={i} />
        ) : (
          <Drawing
            key={i}
            shapes={shapes}
            palette={palette}
            size={look.size}
            className={look.poses.length > 1 ? 'pose' : undefined}
          />
        ),
      )}
    </div>
  );
});

/** Gives the same array for as long as the same things are on the board, wherever they are. */
function castOf(reel: Store<Frame>): () => readonly Sprite[] {
  let cast: readonly Sprite[] = [];
  return () => {
    const sprites = reel.get().scene?.sprites ?? cast;
    const isSame = (sprite: Sprite, i: number): boolean =>
      sprite.id === cast[i]?.id && sprite.kind === cast[i].kind;
    if (sprites.length !== cast.length || !sprites.every(isSame)) cast = sprites;
    return cast;
  };
}

interface Props {
  readonly reel: Store<Frame>;
  readonly art: Art;
  readonly palette: Palette;
}

/** The cells that move, each a lasting node above the terrain. */
export function Sprites({ reel, art, palette }: Props): ReactNode {
  const [pieces] = useState(() => new Map<string, Piece>());
  const cast = useSyncExternalStore(
    reel.subscribe,
    useMemo(() => castOf(reel), [reel]),
  );
  useLayoutEffect(() => placeSprites(reel.get(), pieces));
  useLayoutEffect(() => reel.subscribe(() => placeSprites(reel.get(), pieces)), [reel, pieces]);
  return (
    <div className="layer">
      {cast.map(({ id, kind }) => (
        <SpriteCell
          key={`${id}/${kind}`}
          id={id}
          look={lookOf(art, kind)}
          palette={palette}
          pieces={pieces}
        />
      ))}
    </div>
  );
}
