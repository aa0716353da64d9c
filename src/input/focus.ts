import type { Direction } from '../engine/grid.ts';

/**
 * Keeps the focus on the screen that is showing, while the arcade has the keyboard. The screens
 * give the top one a `data-top` that names it, and its main control `data-main`.
 */
export interface Focus {
  hasKeyboard(): boolean;
  /** Takes the keyboard, and goes to the main control. */
  take(options?: FocusOptions): void;
  /** Call after the screens have changed. */
  settle(): void;
  /** Presses the focused control, or the main one if none is. */
  activate(): void;
  /** Goes to the next or previous control, or nudges a slider. */
  move(direction: Direction): void;
}

const CONTROLS =
  'button:enabled, input:enabled:not([hidden]), textarea, a[href], [tabindex="0"]:not(:disabled)';

const SCREENS_REMEMBERED = 8;

function controlsOf(screen: Element | null): HTMLElement[] {
  return [...(screen?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
}

export function mainControlOf(screen: Element): HTMLElement | null {
  return screen.querySelector<HTMLElement>('[data-main]') ?? screen.querySelector(CONTROLS);
}

export function createFocus(root: HTMLElement, onLost: () => void, signal: AbortSignal): Focus {
  const { ownerDocument: page } = root;
  const view = page.defaultView ?? window;
  /** Which control last had the focus on each recent screen, for when a panel over it closes. */
  let remembered: { screen?: string; index: number }[] = [];
  let hasKeyboard = false;
  let settledOn: Element | null = null;

  const top = (): HTMLElement | null => root.querySelector('[data-top]');
  const main = (): HTMLElement | null => {
    const screen = top();
    return screen && mainControlOf(screen);
  };
  const active = (): HTMLElement | null => {
    const { activeElement } = root.getRootNode() as ShadowRoot;
    return root.contains(activeElement) ? (activeElement as HTMLElement) : null;
  };

  function settle(): void {
    // From inside a frame, this would take the focus back from the page round it.
    if (!hasKeyboard || (view !== view.top && !page.hasFocus())) return;
    const [screen, current] = [top(), active()];
    // The bar is on every screen, so it keeps the focus until the screen changes.
    const isOnBar = screen === settledOn && current?.matches('[data-bar] :not([tabindex="-1"])');
    settledOn = screen;
    if (!screen || screen.contains(current) || isOnBar) return;
    goTo(lastUsed() ?? main() ?? root);
  }

  function lastUsed(): HTMLElement | null {
    const screen = top();
    const last = remembered.find((it) => it.screen && it.screen === screen?.dataset.top);
    return (last && controlsOf(screen)[last.index]) ?? null;
  }

  function remember(screen: HTMLElement, control: HTMLElement): void {
    const entry = { screen: screen.dataset.top, index: controlsOf(screen).indexOf(control) };
    const others = remembered.filter((it) => it.screen !== entry.screen);
    remembered = [entry, ...others].slice(0, SCREENS_REMEMBERED);
  }

  /** Scrolls the screen to the control, and never the page. */
  function goTo(control: HTMLElement): void {
    control.focus({ preventScroll: true });
    const area = control.parentElement?.closest('[data-scrolling]');
    if (!area || area.scrollHeight <= area.clientHeight) return;
    const [inner, outer] = [control.getBoundingClientRect(), area.getBoundingClientRect()];
    // The main button sticks to the edge, and would hide a control that stopped there.
    const sticky = area.querySelector('[data-main]');
    const margin = sticky && sticky !== control ? sticky.clientHeight + 16 : 8;
    area.scrollTop += Math.min(
      inner.top - outer.top - margin,
      Math.max(0, inner.bottom - outer.bottom + margin),
    );
  }

  root.addEventListener(
    'focusin',
    ({ target }) => {
      hasKeyboard = true;
      const screen = (settledOn = top());
      if (screen?.contains(target as Node)) remember(screen, target as HTMLElement);
      // A click beside the board is meant for the board.
      else if (target === root && screen?.querySelector('[role=application][data-main]'))
        main()?.focus();
    },
    { signal },
  );
  root.addEventListener(
    'focusout',
    ({ relatedTarget }) => {
      if (root.contains(relatedTarget as Node | null)) return;
      // A control that is taken off the page loses focus too, but `settle` has moved it on by then.
      queueMicrotask(() => {
        if (active() || signal.aborted) return;
        hasKeyboard = false;
        onLost();
      });
    },
    { signal },
  );
  view.addEventListener('focus', settle, { signal });

  return {
    hasKeyboard: () => hasKeyboard,
    take(options) {
      // React calls the element's `focus()` itself when it has just removed the focused control.
      // That is no request for the main button: the focus belongs where the player last had it.
      if (hasKeyboard && !active()) {
        settle();
        if (active()) return;
      }
      (main() ?? root).focus(options);
      hasKeyboard = true;
    },
    settle,
    activate() {
      const current = active();
      (current && current !== root ? current : main())?.click();
    },
    move(direction) {
      const current = active();
      const by = direction === 'up' || direction === 'left' ? -1 : 1;
      if (current?.matches('[type=range]') && (direction === 'left' || direction === 'right')) {
        (current as HTMLInputElement).stepUp(by);
        current.dispatchEvent(new Event('input', { bubbles: true }));
        return;
      }
      const controls = [
        ...root.querySelectorAll<HTMLElement>(`:is([data-top], [data-bar]) :is(${CONTROLS})`),
      ];
      const index = current ? controls.indexOf(current) : -1;
      const next = index < 0 ? main() : controls.at((index + by) % controls.length);
      if (next) goTo(next);
    },
  };
}
