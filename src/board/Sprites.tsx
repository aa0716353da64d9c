import { memo, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { lookOf, type Art, type Palette } from '../engine/art.ts';
import type { Sprite } from '../engine/scene.ts';
import type { Store } from '../platform/store.ts';
import { Drawing } from './Drawing.tsx';
import type { Frame } from './frame.ts';
import { createPool, type Pool } from './pool.ts';

// React makes the pieces, and draws again only when there are too few or the place changes. The pool moves them.

interface Props {
  readonly frames: Store<Frame>;
  readonly art: Art;
  readonly palette: Palette;
  readonly columns: number;
  readonly rows: number;
}

interface PieceProps extends Omit<Props, 'frames'> {
  readonly kind: string;
  readonly pool: Pool;
}

const SpriteCell = memo(function SpriteCell({
  kind,
  art,
  palette,
  columns,
  rows,
  pool,
}: PieceProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const look = lookOf(art, kind);
  useLayoutEffect(
    () => (ref.current ? pool.add(kind, ref.current, look) : undefined),
    [kind, look, pool],
  );
  const [width, height] = look.size ?? [1, 1];
  return (
    <div
      ref={ref}
      hidden
      className="sprite"
      data-kind={kind}
      data-role={look.role}
      // With a `var()` in here, Chromium would work out the whole style again at every move.
      style={{ width: `${(width * 100) / columns}%`, height: `${(height * 100) / rows}%` }}
    >
      {look.poses.map((shapes, i) =>
        shapes.length === 0 ? (
          <svg key={i} />
        ) : (
          <Drawing key={i} shapes={shapes} palette={palette} size={look.size} />
        ),
      )}
    </div>
  );
});

/** How many pieces there are of each kind. */
type Stock = ReadonlyMap<string, number>;

/** A crowd's pieces beyond these are given back when the place changes. */
const MOST_KEPT = 14;

function stockOf(sprites: readonly Sprite[] = []): Stock {
  const stock = new Map<string, number>();
  for (const { kind } of sprites) stock.set(kind, (stock.get(kind) ?? 0) + 1);
  return stock;
}

/** A kind that runs short is doubled, so that the pool soon stops growing. */
function enlarged(stock: Stock, lacking: Stock): Stock {
  const more = [...lacking].map(
    ([kind, count]) => [kind, 2 * ((stock.get(kind) ?? 0) + count)] as const,
  );
  return new Map([...stock, ...more]);
}

function trimmed(stock: Stock): Stock {
  return new Map([...stock].map(([kind, count]) => [kind, Math.min(count, MOST_KEPT)]));
}

/** The cells that move, each a lasting node above the terrain. */
export function Sprites({ frames, ...drawing }: Props): ReactNode {
  const [pool] = useState(createPool);
  // Pieces that were made for another picture may be of kinds that this art lacks.
  const first = useMemo(() => stockOf(frames.get().scene?.sprites), [frames]);
  const [changed, setChanged] = useState({ from: first, stock: first });
  const stock = changed.from === first ? changed.stock : first;
  useLayoutEffect(() => {
    const place = frames.get().scene?.place;
    let isChanging = false;
    const show = (): void => {
      const lacking = pool.show(frames.get());
      const hasMoved = frames.get().scene?.place !== place;
      if (isChanging || (lacking.length === 0 && !hasMoved)) return;
      isChanging = true;
      setChanged({
        from: first,
        stock: hasMoved ? trimmed(stock) : enlarged(stock, stockOf(lacking)),
      });
    };
    show();
    return frames.subscribe(show);
  }, [frames, pool, first, stock]);
  return (
    <div className="layer">
      {[...stock].flatMap(([kind, count]) =>
        Array.from({ length: count }, (_, i) => (
          <SpriteCell key={`${kind}/${i}`} kind={kind} pool={pool} {...drawing} />
        )),
      )}
    </div>
  );
}
