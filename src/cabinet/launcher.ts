import { gamesIn } from '../catalog/catalog.ts';
import type { Flow } from '../flow/flow.ts';
import type { Store } from '../platform/store.ts';
import { readRecording } from '../run/format.ts';
import type { Run } from '../run/run.ts';
import { runFor, type Plan } from '../run/seed.ts';
import type { Save } from '../storage/saves.ts';
import type { Display } from './display.ts';
import type { Keeper } from './keeper.ts';
import { lobbyOf, savesFor, slotFor } from './lobby.ts';
import type { Opener } from './opener.ts';

/** The ways that a run comes into the chart. */
export interface Launcher {
  /** Starts a new run of the options' game, else of the chosen one, without asking. */
  readonly start: () => void;
  /** Starts the start screen's game, but asks first if that replaces an unfinished run. */
  readonly play: () => void;
  readonly reopen: (save: Save) => void;
  readonly watch: (text: string | Uint8Array) => void;
}

/** A new run. A random seed is noted, so that the next game differs even after a reload. */
export function deal(plan: Plan, display: Store<Display>): Run {
  const { data, settings } = display.get();
  const run = runFor(plan, settings.lastSeeds[plan.game.id]);
  if (plan.seed === null) {
    const lastSeeds = { ...settings.lastSeeds, [plan.game.id]: run.setup.seed };
    data.choose({ lastSeeds });
    display.set({ settings: { ...settings, lastSeeds } });
  }
  return run;
}

export function createLauncher(
  flow: Flow,
  display: Store<Display>,
  opener: Opener,
  keeper: Keeper,
): Launcher {
  function begin(plan: Plan | null | undefined): void {
    if (!plan) return;
    opener.cancel();
    display.set({ refusal: null });
    // A restart replaces its own save, and must leave another tab's alone.
    const current = flow.now().plan;
    const isRestart = current && slotFor(current) === slotFor(plan);
    keeper.replaceNext(isRestart ? undefined : savesFor(display.get(), plan).own[0]);
    flow.send({ type: 'start', plan });
  }

  return {
    start() {
      const shown = display.get();
      begin(lobbyOf(shown, shown.options).plan ?? lobbyOf(shown).plan ?? flow.now().plan);
    },
    play() {
      const shown = display.get();
      const { plan } = lobbyOf(shown);
      // Looked up afresh: another tab may have saved since this screen was drawn.
      const wouldReplace = plan && savesFor(shown, plan).own.length > 0;
      if (!wouldReplace || shown.panels.at(-1) === 'confirm') begin(plan);
      else display.set({ panels: [...shown.panels, 'confirm'] });
    },
    reopen(save) {
      const recording = readRecording(save.run, display.get().data.cards);
      if (typeof recording === 'string') return display.set({ refusal: recording });
      opener.open(recording, (tape) => {
        const { data, revision } = display.get();
        if (!tape) {
          data.setAside({ key: `save/${save.id}`, text: save.text, damage: 'damaged' });
          return display.set({ revision: revision + 1 });
        }
        const run = tape.last;
        keeper.adopt(save, run);
        display.set({ panels: [] });
        const plan = { ...run.setup, seed: save.isSeedFixed ? run.setup.seed : null };
        flow.send({ type: 'reopen', run, plan });
      });
    },
    watch(text) {
      const recording = readRecording(text, gamesIn(display.get().catalog));
      if (typeof recording === 'string') return display.set({ refusal: recording });
      opener.open(recording, (tape) => {
        display.set(tape ? { panels: [], refusal: null } : { refusal: 'mismatch' });
        if (tape) flow.send({ type: 'watch', tape });
      });
    },
  };
}
