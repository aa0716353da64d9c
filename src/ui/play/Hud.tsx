import { memo, type ReactNode } from 'react';
import type { Art } from '../../engine/art.ts';
import type { Gauge } from '../../engine/scene.ts';
import { useFigures } from './gauges.ts';
import { Portrait } from './Portrait.tsx';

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
        <span className="wide:flex-row wide:items-baseline wide:gap-2 tiny:flex-row tiny:items-baseline tiny:gap-1 flex flex-col items-center leading-none">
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
        <span {...picture} className="flex flex-wrap">
          {gauge.icons.map((kind, i) => (
            <Portrait key={i} art={art} kind={kind} size="clamp(1.1em, 4cqw, 1.7em)" />
          ))}
        </span>
      );
    case 'meter':
      return (
        <span ref={figures} role="img" className="w-[4em] max-w-[14em] grow truncate leading-none">
          {name}
          <span className="mt-1 flex h-2.5 gap-px forced-color-adjust-none">
            {Array.from({ length: gauge.most }, (_, i) => (
              <i key={i} className="flex-1 border border-(--ink-red) data-full:bg-(--ink-red)" />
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
    <div
      part="hud"
      className="tiny:min-h-0 tiny:py-0 tiny:text-[0.7em] flex min-h-[2.5em] flex-none flex-wrap items-center justify-between gap-x-2 px-2 py-0.5"
    >
      {(['left', 'middle', 'right'] as const).map((side) => (
        <div
          key={side}
          className={`wide:gap-x-5 flex flex-auto flex-wrap items-center gap-x-2 ${{ left: '', middle: 'justify-center', right: 'justify-end' }[side]}`}
        >
          {gauges.map(
            (gauge) =>
              gauge.spot === `${edge}-${side}` && (
                <Reading key={gauge.label} json={JSON.stringify(gauge)} art={art} />
              ),
          )}
        </div>
      ))}
    </div>
  );
}

export function Banner({ gauges }: { gauges: readonly Gauge[] }): ReactNode {
  const banner = gauges.find(({ spot }) => spot === 'banner');
  if (!banner) return null;
  return (
    // With no `translate` of its own, the card's slide would end with a layout.
    <p className="card [translate:0] rounded-box bg-page/85 absolute top-[4%] px-4 py-1 text-center text-[clamp(0.8em,3cqw,1.6em)] font-bold">
      {banner.label} <span className="text-accent">{banner.value}</span>
    </p>
  );
}
