import { memo, useSyncExternalStore, type CSSProperties, type ReactNode } from 'react';
import type { Theme } from '../../storage/settings.ts';
import type { Frame } from '../../cabinet/reel.ts';
import type { Store } from '../../platform/store.ts';
import type { Art } from '../../engine/art.ts';
import type { Scene } from '../../engine/scene.ts';
import { Drawing, paletteOf } from './Drawing.tsx';
import { Glyphs } from './Glyphs.tsx';
import { Sprites } from './Sprites.tsx';
import { Terrain } from './Terrain.tsx';

interface Props {
  readonly reel: Store<Frame>;
  readonly art: Art;
  readonly theme: Theme;
  /** Whether it fits inside its container, or covers it as a picture does. */
  readonly fit?: 'min' | 'max';
  /** Drawn over the terrain and under the sprites, so that it can hide no danger. */
  readonly children?: ReactNode;
}

export function useScene<Key extends keyof Scene>(
  reel: Store<Frame>,
  key: Key,
): Scene[Key] | undefined {
  return useSyncExternalStore(reel.subscribe, () => reel.get().scene?.[key]);
}

/** A scene as DOM cells. Its parent has to be a size container. */
export const Board = memo(function Board({
  reel,
  art,
  theme,
  fit = 'min',
  children,
}: Props): ReactNode {
  const terrain = useScene(reel, 'terrain') ?? [];
  const moodName = useScene(reel, 'mood') ?? '';
  const place = useScene(reel, 'place');
  const [columns, rows] = [terrain[0]?.length ?? 1, terrain.length || 1];
  const palette = paletteOf(art, moodName, theme);
  const mood = theme === 'drawn' ? art.moods[moodName] : undefined;
  const style = {
    '--columns': columns,
    '--rows': rows,
    width: `${fit}(100cqw, ${(100 * columns) / rows}cqh)`,
    background: mood?.sky ?? '#000',
  } as CSSProperties;
  return (
    <div className="board" part="board" style={style} aria-hidden>
      {theme === 'ascii' ? (
        <>
          <Glyphs reel={reel} art={art} />
          {children}
        </>
      ) : (
        <>
          <Drawing
            className="layer"
            shapes={mood?.backdrop?.shapes}
            top={(mood?.backdrop?.rows ?? rows) - rows}
            palette={palette}
            size={[columns, rows]}
          />
          <div key={place} className="layer arrival">
            <Terrain terrain={terrain} art={art} palette={palette} />
          </div>
          {mood?.light && <div className="layer" style={{ background: mood.light }} />}
          {/* A new sprite also lays out its layer's parent, so that has to be a layer too. */}
          <div className="layer">
            {children}
            <Sprites reel={reel} art={art} palette={palette} columns={columns} rows={rows} />
          </div>
        </>
      )}
    </div>
  );
});
