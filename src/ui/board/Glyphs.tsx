import { memo, useSyncExternalStore, type ReactNode } from 'react';
import type { Frame } from '../../cabinet/reel.ts';
import type { Store } from '../../platform/store.ts';
import type { Art } from '../../engine/art.ts';
import { textCells, type TextCell } from '../../engine/glyphs.ts';

const Row = memo(
  function Row({ cells }: { cells: readonly TextCell[] }): ReactNode {
    return cells.map(({ glyph, ink }, x) => (
      <div key={x} style={{ color: `var(--ink-${ink})` }}>
        {glyph}
      </div>
    ));
  },
  ({ cells: a }, { cells: b }) =>
    a.length === b.length &&
    a.every(({ glyph, ink }, x) => glyph === b[x]?.glyph && ink === b[x].ink),
);

/** The `ascii` theme: the same scene, snapped to cells. */
export function Glyphs({ reel, art }: { reel: Store<Frame>; art: Art }): ReactNode {
  const scene = useSyncExternalStore(reel.subscribe, () => reel.get().scene);
  return (
    <div className="layer cells glyphs">
      {scene && textCells(scene, art).map((cells, y) => <Row key={y} cells={cells} />)}
    </div>
  );
}
