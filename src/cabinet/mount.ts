import { attempt, succeeds } from '../platform/attempt.ts';
import { watchGamepads } from '../input/gamepad.ts';
import type { Cabinet } from './cabinet.ts';
import { createControls, type Controls } from './controls/controls.ts';
import { createFocus, type Focus } from '../input/focus.ts';
import { watchKeyboard, type KeyCatcher } from './controls/keyboard.ts';
import { padListener } from './controls/pads.ts';
import { ignoreLeftOverTaps } from './controls/taps.ts';

/** A cabinet on a page. */
export interface Mounted extends Cabinet {
  readonly controls: Controls;
  readonly focus: Focus;
  readonly catcher: KeyCatcher;
  /** Null where full screen is forbidden. */
  readonly toggleFullscreen: (() => void) | null;
}

/** Connects a cabinet to the page round `root`, until `signal` aborts. */
export function mount(cabinet: Cabinet, root: HTMLElement, signal: AbortSignal): Mounted {
  const { display, pause, suspend } = cabinet;
  const page = root.ownerDocument;
  const view = page.defaultView ?? window;
  const on = (target: EventTarget, type: string, listener: (event: Event) => void): void =>
    target.addEventListener(type, listener, { signal });

  const controls = createControls(cabinet, signal);
  const focus = createFocus(root, pause, signal);
  const catcher: KeyCatcher = { onKey: null };
  watchKeyboard(root, { cabinet, controls, focus, catcher }, signal);
  ignoreLeftOverTaps(root, controls, signal);
  on(root, 'focusin', watchGamepads(view, padListener(cabinet, controls, focus, page), signal));

  on(view, 'blur', suspend);
  on(view, 'pagehide', suspend);
  // The menu shows what another tab has saved. A run under way is left as it is.
  on(view, 'storage', () => display.get().status === 'menu' && cabinet.refresh());
  on(
    page,
    'visibilitychange',
    () => (page.hidden || page.visibilityState === 'hidden') && suspend(),
  );
  pauseOutOfView(root, pause, signal);

  // Taking the element off the page ends full screen, when nothing is listening any more.
  display.set({ isFullscreen: false });
  on(page, 'fullscreenchange', () => {
    const isFullscreen = (root.getRootNode() as ShadowRoot).fullscreenElement === root;
    if (display.get().isFullscreen && !isFullscreen) pause();
    display.set({ isFullscreen });
  });

  display.set({ isTouch: attempt(() => view.matchMedia('(pointer: coarse)').matches) ?? false });
  on(root, 'pointerdown', (event) => {
    if ((event as PointerEvent).pointerType === 'touch') display.set({ isTouch: true });
  });
  // A touch counts as a gesture only when it ends.
  for (const type of ['pointerup', 'click']) on(root, type, () => cabinet.speaker.wake());
  void cabinet.layout.ask().then(() => display.set({ revision: display.get().revision + 1 }));
  signal.addEventListener('abort', cabinet.shutDown);

  const toggleFullscreen = (): void =>
    void succeeds(() =>
      display.get().isFullscreen ? page.exitFullscreen() : root.requestFullscreen(),
    );
  const canFillScreen = attempt(() => page.fullscreenEnabled);
  return {
    ...cabinet,
    controls,
    focus,
    catcher,
    toggleFullscreen: canFillScreen ? toggleFullscreen : null,
  };
}

/** Only on leaving the view: a host may well start a game that is still below the fold. */
function pauseOutOfView(root: HTMLElement, pause: () => void, signal: AbortSignal): void {
  let wasInView = false;
  attempt(() => {
    const observer = new IntersectionObserver((entries) => {
      for (const { isIntersecting } of entries) {
        if (wasInView && !isIntersecting) pause();
        wasInView = isIntersecting;
      }
    });
    observer.observe(root);
    signal.addEventListener('abort', () => observer.disconnect());
  });
}
