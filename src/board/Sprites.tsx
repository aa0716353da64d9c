import {
  memo,
  useCallback,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactNode,
} from 'react';
import { lookOf, type Art, type Look, type Palette } from '../engine/art.ts';
import type { Sprite } from '../engine/scene.ts';
import type { Store } from '../platform/store.ts';
import { Drawing } from './Drawing.tsx';
import type { Frame } from './frame.ts';
import { placeSprites, type Piece } from './placing.ts';

interface Props {
  readonly frames: Store<Frame>;
  readonly art: Art;
  readonly palette: Palette;
  readonly columns: number;
  readonly rows: number;
}

interface SpriteProps extends Pick<Props, 'palette' | 'columns' | 'rows'> {
  readonly id: string;
  readonly look: Look;
  readonly pieces: Map<string, Piece>;
}

const SpriteCell = memo(function SpriteCell({
  id,
  look,
  palette,
  columns,
  rows,
  pieces,
}: SpriteProps): ReactNode {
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
      // With a `var()` in here, Chromium would work out the whole style again at every move.
      style={{ width: `${(width * 100) / columns}%`, height: `${(height * 100) / rows}%` }}
    >
      {look.poses.map((shapes, i) =>
        shapes.length === 0 ? (
          <svg key={i} className="pose" />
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
function castOf(frames: Store<Frame>): () => readonly Sprite[] {
  let cast: readonly Sprite[] = [];
  return () => {
    const sprites = frames.get().scene?.sprites ?? cast;
    const isSame = (sprite: Sprite, i: number): boolean =>
      sprite.id === cast[i]?.id && sprite.kind === cast[i].kind;
    if (sprites.length !== cast.length || !sprites.every(isSame)) cast = sprites;
    return cast;
  };
}

/** The board's width where nothing is laid out, as in a test. */
const UNMEASURED_PX = 512;

/** Tells of a node's width, and of each change, before it is painted and without forcing a layout. */
function watchWidth(node: Element | null, onWidth: (px: number) => void): (() => void) | undefined {
  const Observer = node?.ownerDocument.defaultView?.ResizeObserver;
  if (!node || !Observer) return;
  const observer = new Observer(([entry]) => entry && onWidth(entry.contentRect.width));
  observer.observe(node);
  return () => observer.disconnect();
}

/** The cells that move, each a lasting node above the terrain. */
export function Sprites({ frames, art, palette, columns, rows }: Props): ReactNode {
  const [pieces] = useState(() => new Map<string, Piece>());
  const cast = useSyncExternalStore(
    frames.subscribe,
    useMemo(() => castOf(frames), [frames]),
  );
  const layer = useRef<HTMLDivElement>(null);
  const width = useRef(UNMEASURED_PX);
  const place = useCallback(
    () => placeSprites(frames.get(), pieces, width.current / columns),
    [frames, pieces, columns],
  );
  useLayoutEffect(place);
  useLayoutEffect(() => frames.subscribe(place), [frames, place]);
  useLayoutEffect(
    () =>
      watchWidth(layer.current, (px) => {
        width.current = px;
        place();
      }),
    [place],
  );
  return (
    <div ref={layer} className="layer">
      {cast.map(({ id, kind }) => (
        <SpriteCell
          key={`${id}/${kind}`}
          id={id}
          look={lookOf(art, kind)}
          palette={palette}
          columns={columns}
          rows={rows}
          pieces={pieces}
        />
      ))}
    </div>
  );
}
