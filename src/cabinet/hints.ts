import type { Settings } from '../storage/settings.ts';
import type { Flow } from '../flow/flow.ts';
import type { Display } from './display.ts';
import type { Store } from '../platform/store.ts';

/** In real time, hints are looked for this many ticks apart. */
const TICKS_APART = 20;

/** Shows each of a game's hints until the first time that it stops applying. */
export function showHints(
  flow: Flow,
  display: Store<Display>,
  choose: (settings: Partial<Settings>) => void,
): void {
  let lookedAt = 0;
  flow.listen(({ run, tape, status }, news) => {
    if (!run || tape || status !== 'playing') return display.set({ hint: null });
    const isMidFlight = news.every(({ type }) => type === 'ticked');
    if (isMidFlight && Math.abs(run.ticks - lookedAt) < TICKS_APART) return;
    lookedAt = run.ticks;

    const { game } = run.setup;
    const { hint: shown, settings } = display.get();
    const nameOf = (id: string): string => `${game.id}/${id}`;
    const hints = game.guide
      .hints(run.state, display.get().language.wordsOf(game))
      .filter(({ id }) => !settings.hintsSeen.includes(nameOf(id)));
    if (shown && hints.some(({ id }) => id === shown.id)) return;
    if (shown) choose({ hintsSeen: [...settings.hintsSeen, nameOf(shown.id)] });
    display.set({ hint: hints[0] ?? null });
  });
}
