import { attempt } from '../platform/attempt.ts';
import { showFailure, showNotice } from './notice.ts';
import { IDLE, type Driver, type Handover } from './shell.ts';

/** About half a screen, so that the arcade is there by the time that it is scrolled to. */
const NEAR = '400px';

/** Holds an element's place, and keeps the calls made to it, until its arcade is downloaded. */
export function standIn(
  element: HTMLElement,
  handOver: Handover,
  download: () => Promise<Driver>,
): Driver {
  const calls: ((driver: Driver) => void)[] = [];
  let observer: IntersectionObserver | undefined;
  let isLoading = false;

  function takeOver(driver: Driver): void {
    const hadFocus = element.matches(':focus-within');
    handOver(driver);
    if (element.isConnected) driver.connect();
    if (hadFocus) driver.focus({ preventScroll: true });
    for (const call of calls) call(driver);
  }

  function load(): void {
    observer?.disconnect();
    if (isLoading) return;
    isLoading = true;
    download().then(takeOver, (error) => {
      console.error('grid-arcade:', error);
      isLoading = false;
      showFailure(element, 'download', load);
    });
  }

  return {
    ...IDLE,
    connect() {
      showNotice(element, 'waiting', load);
      observer = attempt(
        () =>
          new IntersectionObserver((entries) => entries.some((it) => it.isIntersecting) && load(), {
            rootMargin: NEAR,
          }),
      );
      if (observer) observer.observe(element);
      else load();
    },
    disconnect: () => observer?.disconnect(),
    start() {
      calls.push((driver) => driver.start());
      load();
    },
    pause: () => void calls.push((driver) => driver.pause()),
    resume: () => void calls.push((driver) => driver.resume()),
    // The arcade gets the focus only if the visitor has left it here.
    focus(options) {
      element.shadowRoot?.querySelector('button')?.focus(options);
      load();
    },
  };
}
