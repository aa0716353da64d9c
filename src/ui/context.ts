import { createContext, useContext, useSyncExternalStore } from 'react';
import type { Display } from '../cabinet/display.ts';
import type { Mounted } from '../cabinet/mount.ts';
import type { Said } from '../cabinet/narrator.ts';
import type { Lang } from '../engine/language.ts';
import type { Now } from '../flow/flow.ts';
import type { Words } from '../locales/en.ts';

export const CabinetContext = createContext<Mounted | null>(null);

export interface Arcade {
  readonly cabinet: Mounted;
  readonly display: Display;
  readonly lang: Lang;
  readonly say: Words;
}

export function useCabinet(): Mounted {
  const cabinet = useContext(CabinetContext);
  if (!cabinet) throw new Error('A screen was drawn outside the arcade.');
  return cabinet;
}

/** What most screens need. It does not change from frame to frame. */
export function useArcade(): Arcade {
  const cabinet = useCabinet();
  const display = useSyncExternalStore(cabinet.display.subscribe, cabinet.display.get);
  const { lang } = display.settings;
  return { cabinet, display, lang, say: display.language.say };
}

export function useSaid(): Said {
  const { said } = useCabinet().narrator;
  return useSyncExternalStore(said.subscribe, said.get);
}

/** One thing about the chart. The component is drawn again only when that thing changes. */
export function useFlow<T>(select: (now: Now) => T): T {
  const { flow } = useCabinet();
  return useSyncExternalStore(flow.listen, () => select(flow.now()));
}
