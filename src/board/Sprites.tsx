import { memo, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { lookOf, type Art, type Palette } from '../engine/art.ts';
import type { Sprite } from '../engine/scene.ts';
import type { Store } from '../platform/store.ts';
import { Drawing } from './Drawing.tsx';
import type { Frame } from './frame.ts';
import { createPool, type Pool } from './pool.ts';

// React makes the pieces, and draws again only when there are too few. The pool moves them.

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

const kindsOf = (sprites: readonly Sprite[] = []): string[] => sprites.map(({ kind }) => kind);

/** The cells that move, each a lasting node above the terrain. */
export function Sprites({ frames, ...drawing }: Props): ReactNode {
  const [pool] = useState(createPool);
  // Pieces that were made for another picture may be of kinds that this art lacks.
  const first = useMemo(() => kindsOf(frames.get().scene?.sprites), [frames]);
  const [grown, setGrown] = useState({ from: first, kinds: first });
  const kinds = grown.from === first ? grown.kinds : first;
  useLayoutEffect(() => {
    let isGrowing = false;
    const show = (): void => {
      const lacking = kindsOf(pool.show(frames.get()));
      if (lacking.length === 0 || isGrowing) return;
      isGrowing = true;
      // A kind that runs short is doubled, so that the pool soon stops growing.
      const doubled = kinds.filter((kind) => lacking.includes(kind));
      setGrown({ from: first, kinds: [...kinds, ...doubled, ...lacking, ...lacking] });
    };
    show();
    return frames.subscribe(show);
  }, [frames, pool, first, kinds]);
  return (
    <div className="layer">
      {kinds.map((kind, i) => (
        <SpriteCell key={i} kind={kind} pool={pool} {...drawing} />
      ))}
    </div>
  );
}
