import type { Flow } from '../flow/flow.ts';
import type { Choice, Display, Panel } from './display.ts';
import { choiceIn } from './lobby.ts';
import type { Opener } from './opener.ts';
import type { Store } from '../platform/store.ts';

/** The ways between screens that leave the run alone, or leave it. */
export interface Navigation {
  /** Goes into a start screen. */
  readonly enter: (choice: Choice) => void;
  /** Changes the start screen that is showing. */
  readonly amend: (changes: Partial<Choice>) => void;
  readonly open: (panel: Panel) => void;
  /** Closes the top panel, or leaves the start screen. Says whether there was anything to leave. */
  readonly back: () => boolean;
  readonly toMenu: () => void;
}

export function createNavigation(flow: Flow, display: Store<Display>, opener: Opener): Navigation {
  return {
    enter: (choice) => display.set({ choices: [...display.get().choices, choice], panels: [] }),
    amend(changes) {
      const others = display.get().choices.slice(0, -1);
      display.set({ choices: [...others, { ...choiceIn(display.get()), ...changes }] });
    },
    open(panel) {
      flow.send({ type: 'pause' });
      const panels = display.get().panels.filter((it) => it !== panel);
      display.set({ panels: [...panels, panel], refusal: null });
    },
    back() {
      const { panels, choices, status, refusal, opening } = display.get();
      if (opening !== null) opener.cancel();
      else if (refusal) display.set({ refusal: null });
      else if (panels.at(-1) === 'travel') flow.send({ type: 'resume' });
      else if (panels.length > 0) display.set({ panels: panels.slice(0, -1) });
      else if (status === 'menu' && choices.length > 1)
        display.set({ choices: choices.slice(0, -1) });
      else return false;
      return true;
    },
    toMenu() {
      opener.cancel();
      flow.send({ type: 'menu' });
      display.set({ choices: [display.get().options], panels: [], refusal: null });
    },
  };
}
