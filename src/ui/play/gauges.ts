import { useLayoutEffect, useMemo, useRef, useSyncExternalStore, type RefObject } from 'react';
import type { Gauge } from '../../engine/scene.ts';
import { useService } from '../hooks.ts';

/** All of a gauge but its figures, which change at every hit and are written without React. */
function layoutOf(gauge: Gauge): object {
  if (gauge.type === 'meter') return { ...gauge, value: '', amount: 0 };
  return gauge.type === 'text' && gauge.spot !== 'banner' ? { ...gauge, value: '' } : gauge;
}

/** The HUD's gauges without their figures. */
export function useGauges(): readonly Gauge[] {
  const frames = useService('frames');
  const read = useMemo(() => {
    let last = { gauges: null as readonly Gauge[] | null, json: '' };
    return (): string => {
      const { gauges } = frames.get();
      if (gauges !== last.gauges) last = { gauges, json: JSON.stringify(gauges.map(layoutOf)) };
      return last.json;
    };
  }, [frames]);
  return JSON.parse(useSyncExternalStore(frames.subscribe, read)) as Gauge[];
}

function writeFigures(node: HTMLElement, gauge: Gauge): void {
  if (gauge.type === 'meter') {
    node.setAttribute('aria-label', `${gauge.label}: ${gauge.value}`);
    node
      .querySelectorAll('i')
      .forEach((part, i) => part.toggleAttribute('data-full', i < gauge.amount));
    return;
  }
  const text = node.firstChild?.firstChild;
  if (!text || text.nodeValue === gauge.value) return;
  text.nodeValue = gauge.value;
  const shape = gauge.value.replace(/\d/g, '0');
  if (node.dataset.shape !== shape) node.dataset.shape = shape;
}

/** Keeps a gauge's figures up to date in the node that gets the ref. */
export function useFigures({ label, spot }: Gauge): RefObject<HTMLElement | null> {
  const frames = useService('frames');
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    let written: readonly Gauge[] | undefined;
    const write = (): void => {
      const { gauges } = frames.get();
      const gauge =
        gauges !== written && gauges.find((it) => it.label === label && it.spot === spot);
      written = gauges;
      if (gauge && ref.current) writeFigures(ref.current, gauge);
    };
    write();
    return frames.subscribe(write);
  });
  return ref;
}
