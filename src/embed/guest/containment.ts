// Carousels and smooth-scroll libraries listen above the arcade, and take whatever reaches them.

const CONTROL = 'button, a, input, textarea, select, label, summary';
const FIELD = 'textarea, select, input:not([type=checkbox])';
const SCROLL_KEYS = ['PageUp', 'PageDown', 'Home', 'End'];

/** Each kind of gesture: the event that begins it, then those that go wherever that one went. */
const GESTURES = [
  ['pointerdown', 'pointerup', 'pointercancel'],
  ['mousedown', 'mouseup'],
  ['touchstart', 'touchmove', 'touchend', 'touchcancel'],
] as const;

const ALWAYS_OURS = ['click', 'dblclick', 'input', 'paste'];

function scrolls(element: Element, isAcross = false): boolean {
  const hasMore = isAcross
    ? element.scrollWidth > element.clientWidth
    : element.scrollHeight > element.clientHeight;
  return (
    hasMore && /auto|scroll/.test(getComputedStyle(element)[isAcross ? 'overflowX' : 'overflowY'])
  );
}

/** A control, a game in play or a list. A drag from anywhere else may still turn a carousel. */
function takesGestures(element: Element): boolean {
  return (
    element.matches(CONTROL) || getComputedStyle(element).touchAction === 'none' || scrolls(element)
  );
}

/** Stops the input that the arcade uses from bubbling on to the page. The rest is the page's. */
export function keepInputInside(frame: HTMLElement, signal: AbortSignal): void {
  /** Whether an event came through such an element. The host's slotted content is the host's. */
  function isFrom(event: Event, test: (element: Element) => boolean): boolean {
    // The path is still whole when the event has already taken its target off the screen.
    const path = event.composedPath() as Element[];
    const inside = path.slice(0, path.indexOf(frame) + 1);
    return !inside.some(({ localName }) => localName === 'slot') && inside.some(test);
  }

  function keep(type: string, isOurs: (event: Event) => boolean): void {
    const listener = (event: Event): void => void (isOurs(event) && event.stopPropagation());
    frame.addEventListener(type, listener, { signal, passive: true });
  }

  for (const type of ALWAYS_OURS) keep(type, (event) => isFrom(event, () => true));
  for (const [first, ...rest] of GESTURES) {
    let isOurs = false;
    // A drag that the page began has to be able to end over the arcade.
    frame.ownerDocument.addEventListener(first, () => (isOurs = false), {
      signal,
      capture: true,
      passive: true,
    });
    keep(first, (event) => (isOurs = isFrom(event, takesGestures)));
    for (const type of rest) keep(type, () => isOurs);
  }
  keep('wheel', (event) => {
    const { deltaX, deltaY } = event as WheelEvent;
    return isFrom(event, (it) => scrolls(it, Math.abs(deltaX) > Math.abs(deltaY)));
  });
  keep(
    'keydown',
    (event) =>
      SCROLL_KEYS.includes((event as KeyboardEvent).key) &&
      isFrom(event, (it) => it.matches(FIELD) || scrolls(it)),
  );
}
