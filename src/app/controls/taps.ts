import type { Controls } from './controls.ts';

const TOUCH_CONTROL = 'button[value]';

/** Keeps a thumb that is still drumming on the touch controls off the end screen that covers them. */
export function ignoreLeftOverTaps(
  root: HTMLElement,
  controls: Controls,
  signal: AbortSignal,
): void {
  const onClick = (event: MouseEvent): void => {
    if ((event as PointerEvent).pointerType !== 'touch') return;
    const under = (root.getRootNode() as ShadowRoot).elementsFromPoint(
      event.clientX,
      event.clientY,
    );
    const control = under.find((element) => element.matches(TOUCH_CONTROL))?.getAttribute('value');
    if (control && controls.isLeftOver(control === 'fire' ? 'fire' : 'use'))
      event.stopPropagation();
  };
  root.addEventListener('click', onClick, { signal, capture: true });
}
