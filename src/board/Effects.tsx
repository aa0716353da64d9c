import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Effect } from '../engine/feedback.ts';
import type { Game } from '../engine/game.ts';
import { CELL, type Point } from '../engine/grid.ts';
import type { Store } from '../platform/store.ts';
import type { Frame } from './frame.ts';

/** An effect, or points that float up, from where something happened. */
interface Flourish {
  readonly id: number;
  readonly at: Point;
  readonly show: Effect | number;
}

const MOST_AT_ONCE = 24;
const SHAKE = [0, -0.6, 0.5, -0.3, 0].map((by) => ({ translate: `${by}% ${by / 2}%` }));

interface Props {
  readonly frames: Store<Frame>;
  readonly feedback: Game['feedback'];
}

/** Answers events on the board. Nothing here reaches the rules. */
export function Effects({ frames, feedback }: Props): ReactNode {
  const [flourishes, setFlourishes] = useState<readonly Flourish[]>([]);
  const layer = useRef<HTMLDivElement>(null);

  useEffect(() => {
    let id = 0;
    let last = frames.get();
    return frames.subscribe(() => {
      const before = last;
      const { events, scene, isCalm } = (last = frames.get());
      if (scene?.place !== before.scene?.place) setFlourishes([]);
      if (events === before.events || isCalm) return;
      const fresh = events.flatMap(({ type, at, points }) =>
        [feedback[type]?.effect, points].flatMap((show) =>
          at && show ? [{ id: id++, at, show }] : [],
        ),
      );
      if (fresh.length > 0) setFlourishes((old) => [...old, ...fresh].slice(-MOST_AT_ONCE));
      if (events.some(({ type }) => feedback[type]?.shake))
        layer.current?.closest('.board')?.animate?.(SHAKE, 220);
    });
  }, [frames, feedback]);

  const across = (cells: number, of = 'columns'): string => `calc(${cells * 100}% / var(--${of}))`;
  return (
    <div ref={layer} className="layer">
      {flourishes.map(({ id, at, show }) => {
        const place = { left: across(at.x / CELL), top: across(at.y / CELL, 'rows') };
        const remove = (): void => setFlourishes((old) => old.filter((it) => it.id !== id));
        return typeof show === 'number' ? (
          <div key={id} className="points" style={place} onAnimationEnd={remove}>
            +{show}
          </div>
        ) : (
          <div
            key={id}
            className={`effect effect-${show.shape}`}
            style={{ ...place, width: across(show.cells), color: `var(--ink-${show.ink})` }}
            onAnimationEnd={remove}
          />
        );
      })}
    </div>
  );
}
