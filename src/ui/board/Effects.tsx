import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Effect } from '../../engine/feedback.ts';
import { CELL, type Point } from '../../engine/grid.ts';
import { eventsIn } from '../../flow/events.ts';
import { useCabinet } from '../context.ts';

/** An effect, or points that float up, from where something happened. */
interface Flourish {
  readonly id: number;
  readonly at: Point;
  readonly show: Effect | number;
}

const MOST_AT_ONCE = 24;
const SHAKE = [0, -0.6, 0.5, -0.3, 0].map((by) => ({ translate: `${by}% ${by / 2}%` }));

/** Answers events on the board. Nothing here reaches the rules. */
export function Effects(): ReactNode {
  const { flow, reel } = useCabinet();
  const [flourishes, setFlourishes] = useState<readonly Flourish[]>([]);
  const layer = useRef<HTMLDivElement>(null);

  useEffect(() => {
    let id = 0;
    return flow.listen(({ run }, news, before) => {
      const events = news.flatMap(eventsIn);
      if (!run || !before.run || events.length === 0 || reel.get().isCalm) return;
      const { game } = run.setup;
      // What happened in the room just left has no place in this one.
      if (game.view(before.run.state).place !== game.view(run.state).place)
        return setFlourishes([]);
      const fresh = events.flatMap(({ type, at, points }) =>
        [game.feedback[type]?.effect, points].flatMap((show) =>
          at && show ? [{ id: id++, at, show }] : [],
        ),
      );
      if (fresh.length > 0) setFlourishes((old) => [...old, ...fresh].slice(-MOST_AT_ONCE));
      if (events.some(({ type }) => game.feedback[type]?.shake))
        layer.current?.closest('.board')?.animate?.(SHAKE, 220);
    });
  }, [flow, reel]);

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
