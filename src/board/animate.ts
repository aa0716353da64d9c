/** Every animation holds its last keyframe until the next multiple of this on the page's clock. */
const ENDINGS_MS = 2000;

/** Each element's animation, and the time from which it only holds. */
const playing = new Map<Element, { animation: Animation; end: number }>();

export function stop(element: Element): void {
  playing.get(element)?.animation.cancel();
  playing.delete(element);
}

/** Call when a frame has to be drawn anyway: each animation adds to the cost of every frame. */
export function stopSpent(): void {
  const now = performance.now();
  for (const [element, { end }] of playing) if (end < now) stop(element);
}

/**
 * Plays keyframes, each with its offset, in place of the element's last ones. Chromium draws up to three
 * frames on the main thread as an animation ends, so those that are not stopped first end together.
 */
export function animate(
  element: Element,
  keyframes: readonly Keyframe[],
  ms: number,
  start = performance.now(),
): void {
  stop(element);
  // Test DOMs, such as jsdom, have no animations.
  if (keyframes.length === 0 || !('animate' in element)) return;
  const duration = Math.ceil((start + ms) / ENDINGS_MS) * ENDINGS_MS - start;
  const share = Math.min(1, ms / duration);
  const held = [
    ...keyframes.map((it) => ({ ...it, offset: (it.offset ?? 0) * share })),
    { ...keyframes.at(-1), offset: 1 },
  ];
  const animation = element.animate(held, { duration, fill: 'backwards' });
  // An element that was moved to another document goes by that one's clock.
  const now = (element.ownerDocument.defaultView ?? window).performance.now();
  animation.startTime = now - (performance.now() - start);
  playing.set(element, { animation, end: start + ms });
}
