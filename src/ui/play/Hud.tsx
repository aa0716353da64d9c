import { memo, type ReactNode } from 'react';
import type { Art } from '../../engine/art.ts';
import type { Gauge } from '../../engine/scene.ts';
import { useFigures } from './gauges.ts';
import { Portrait } from './Portrait.tsx';

const ICON = 'clamp(1.1em, 3cqw, 1.7em)';

/** Takes its gauge as JSON, so that it is drawn again only when its own layout changes. */
const Reading = memo(function Reading({ json, art }: { json: string; art: Art }): ReactNode {
  const gauge = JSON.parse(json) as Gauge;
  const { label, value } = gauge;
  const figures = useFigures(gauge);
  const name = (
    <span className="text-soft text-[0.75em] tracking-[0.04em] uppercase">{label} </span>
  );
  const picture = { role: 'img', 'aria-label': `${label}: ${value}` };
  switch (gauge.type) {
    case 'text':
      return (
        <span className="@min-[36em]:flex-row @min-[36em]:items-baseline @min-[36em]:gap-2 flex flex-col items-center leading-none">
          {name}
          <b
            ref={figures}
            data-shape={value.replace(/\d/g, '0')}
            className={`reading text-lg ${gauge.urgent ? 'bg-text text-page' : ''}`}
          >
            {/* A page translator would swap this text node for one that is never written to. */}
            <span translate="no" className="layer">
              {value || ' '}
            </span>
          </b>
        </span>
      );
    case 'icons':
      return (
        <span
          {...picture}
          className="flex flex-wrap"
          // Two rows at most, which is all that the bar has room for.
          style={{ minWidth: `calc(${Math.ceil(gauge.icons.length / 2)} * ${ICON})` }}
        >
          {gauge.icons.map((kind, i) => (
            <Portrait key={i} art={art} kind={kind} size={ICON} />
          ))}
        </span>
      );
    case 'meter':
      return (
        <span ref={figures} role="img" className="w-[9em] min-w-[4em] truncate leading-none">
          {name}
          <span className="mt-1 flex h-[0.6em] items-end gap-px forced-color-adjust-none">
            {Array.from({ length: gauge.most }, (_, i) => (
              <i key={i} className="h-0.5 flex-1 bg-(--ink-red) data-full:h-full" />
            ))}
          </span>
        </span>
      );
    case 'map': {
      const size = `min(1em, ${2.75 / gauge.cells.length}em, ${7 / (gauge.cells[0]?.length ?? 1)}em)`;
      return (
        <span
          {...picture}
          className="flex h-[2.75em] flex-col justify-center rounded-[min(4px,var(--round))] bg-[#14111f] px-1"
        >
          {gauge.cells.map((row, y) => (
            <span key={y} className="flex">
              {row.map((kind, x) => (
                <Portrait key={x} art={art} kind={kind} size={size} />
              ))}
            </span>
          ))}
        </span>
      );
    }
  }
});

/** One of the bars above and below the board. */
export function HudBar({
  gauges,
  edge,
  art,
}: {
  gauges: readonly Gauge[];
  edge: 'top' | 'bottom';
  art: Art;
}): ReactNode {
  if (!gauges.some(({ spot }) => spot.startsWith(edge))) return null;
  return (
    // Its text shrinks with the board rather than wrap, which would move the board in mid-fight.
    <div part="hud" className="@container flex h-(--hud) flex-none items-center">
      <div className="flex w-full items-center justify-between gap-[0.5em] px-[0.5em] text-[min(4cqw,var(--hud)/2.75)] whitespace-nowrap">
        {(['left', 'middle', 'right'] as const).map((side) => (
          <div key={side} className="@min-[36em]:gap-5 flex items-center gap-[0.5em]">
            {gauges.map(
              (gauge) =>
                gauge.spot === `${edge}-${side}` && (
                  <Reading key={gauge.label} json={JSON.stringify(gauge)} art={art} />
                ),
            )}
          </div>
        ))}
      </div>
    </div>
  );
}

export function Banner({ gauges }: { gauges: readonly Gauge[] }): ReactNode {
  const banner = gauges.find(({ spot }) => spot === 'banner');
  if (!banner) return null;
  // A bare label stays through a fight or a walk to a door, so the board shows through it.
  const ground = banner.value
    ? 'bg-page/85'
    : 'bg-[#0004] text-[#fff] [text-shadow:0_0_3px_#000,0_1px_2px_#000]';
  return (
    // With no `translate` of its own, the card's slide would end with a layout.
    <p
      className={`card [translate:0] rounded-box absolute top-0 px-4 py-[0.1em] leading-tight text-center text-[clamp(0.8em,3cqw,1.6em)] font-bold ${ground}`}
    >
      {banner.label} <span className="text-accent">{banner.value}</span>
    </p>
  );
}
