import type { Direction } from '../engine/grid.ts';
import { attempt } from '../platform/attempt.ts';

export type PadButton = Direction | 'a' | 'b' | 'x' | 'y' | 'lb' | 'rb' | 'select' | 'start';

/** Button numbers in the standard mapping. */
const BUTTONS: Record<PadButton, number> = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  lb: 4,
  rb: 5,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

const STICK_TILT = 0.5;

export interface PadPress {
  readonly button: PadButton;
  readonly source: string;
  /** Which of the connected pads, from 0, and how many there are. */
  readonly pad: number;
  readonly pads: number;
}

export interface PadListener {
  /** Pads belong to the whole page, so they are read only while this holds. */
  isListening(): boolean;
  onPress(press: PadPress): void;
  onRelease(source: string): void;
  onUnplug(): void;
}

function buttonsDown({ buttons, axes: [x = 0, y = 0] }: Gamepad): PadButton[] {
  const down = (Object.keys(BUTTONS) as PadButton[]).filter((it) => buttons[BUTTONS[it]]?.pressed);
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_TILT) return down;
  if (Math.abs(x) >= Math.abs(y)) return [...down, x < 0 ? 'left' : 'right'];
  return [...down, y < 0 ? 'up' : 'down'];
}

/** Reads the pads once a frame while there are any. Call the result when listening may have begun. */
export function watchGamepads(
  view: Window,
  listener: PadListener,
  signal: AbortSignal,
): () => void {
  let down = new Set<string>();
  let request = 0;

  function read(isFirst: boolean): void {
    const all = listener.isListening() ? attempt(() => [...view.navigator.getGamepads()]) : [];
    const pads = (all ?? []).filter((pad): pad is Gamepad => !!pad && pad.connected !== false);
    request = pads.length > 0 ? view.requestAnimationFrame(() => read(false)) : 0;
    const before = down;
    down = new Set();
    pads.forEach((gamepad, pad) => {
      for (const button of new Set(buttonsDown(gamepad))) {
        const source = `pad${gamepad.index}${button}`;
        down.add(source);
        // The press that wakes a pad was not aimed at anything.
        if (!before.has(source) && !isFirst)
          listener.onPress({ button, source, pad, pads: pads.length });
      }
    });
    for (const source of before) if (!down.has(source)) listener.onRelease(source);
  }

  const wake = (): void => {
    if (!request && !signal.aborted) read(true);
  };
  view.addEventListener('gamepadconnected', wake, { signal });
  view.addEventListener('gamepaddisconnected', () => listener.onUnplug(), { signal });
  signal.addEventListener('abort', () => view.cancelAnimationFrame(request));
  wake();
  return wake;
}
