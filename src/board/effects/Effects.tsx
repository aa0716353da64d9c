import { memo, useEffect, useRef, type ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import { CELL, type Point } from '../../engine/grid.ts';
import { sizeOf } from '../../engine/scene.ts';
import type { Store } from '../../platform/store.ts';
import type { Frame } from '../frame.ts';
import { directEffects, type EffectOptions } from './director.ts';
import { createPainter } from './painter.ts';

interface Props {
  readonly frames: Store<Frame>;
  readonly game: Pick<Game, 'art' | 'feedback'>;
  readonly options: EffectOptions;
}

/** There are this many elements of each sort. One more effect takes the element of the oldest. */
const MOST_AT_ONCE = 6;

const several = (render: (key: number) => ReactNode): ReactNode =>
  Array.from({ length: MOST_AT_ONCE }, (_, i) => render(i));

/** Shows the effects of events, on elements that are made once. Nothing here reaches the rules. */
export const Effects = memo(function Effects({ frames, game, options }: Props): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  // A change of options must not cut short an effect that is playing.
  const latestOptions = useRef(options);
  useEffect(() => {
    latestOptions.current = options;
  }, [options]);

  useEffect(() => {
    const layer = ref.current;
    // Test DOMs, such as jsdom, have no animations.
    if (!layer || !('animate' in layer)) return;
    function size(): Point {
      const { scene } = frames.get();
      const { columns, rows } = scene ? sizeOf(scene) : { columns: 1, rows: 1 };
      return { x: columns * CELL, y: rows * CELL };
    }
    const { art, feedback } = game;
    const painter = createPainter(layer, size);
    return directEffects({ frames, art, feedback, painter, options: () => latestOptions.current });
  }, [frames, game]);

  return (
    <div ref={ref} translate="no" className="layer effects">
      <div className="layer glare" />
      <div className="rays" />
      {several((key) => (
        <div key={key} className="effect" />
      ))}
      {several((key) => (
        <svg key={key} className="debris" viewBox="-100 -100 200 200">
          <path stroke="#fff" strokeLinecap="round" />
          <path stroke="currentColor" strokeLinecap="square" transform="scale(.78)" />
        </svg>
      ))}
      {several((key) => (
        <div key={key} className="points board-text">
          {' '}
        </div>
      ))}
    </div>
  );
});
