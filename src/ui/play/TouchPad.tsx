import { useRef, type PointerEvent, type ReactNode } from 'react';
import type { Card } from '../../engine/card.ts';
import { isDirection, type Direction } from '../../engine/grid.ts';
import type { Control } from '../../engine/input.ts';
import type { Intent } from '../../input/keymap.ts';
import { useDevice } from '../hooks.ts';
import { Icon, type IconName } from '../parts/Icon.tsx';

const CROSS: Record<Direction, string> = { up: '1/2', left: '2/1', right: '2/3', down: '3/2' };

/** The control under a finger. Once a finger is on the pad, the nearest one, so that it can slide. */
function controlAt({
  currentTarget,
  clientX,
  clientY,
}: PointerEvent<HTMLElement>): Control | undefined {
  const away = (button: Element): number => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  };
  const [nearest] = [...currentTarget.querySelectorAll('button')].sort((a, b) => away(a) - away(b));
  return nearest?.value as Control | undefined;
}

export function iconOf({ icons }: Card, control: Control): IconName {
  return isDirection(control) ? control : (icons?.[control] ?? control);
}

interface Props {
  readonly game: Card;
  readonly controls: readonly Control[];
  readonly intentOf: (control: Control) => Intent;
  readonly nameOf: (control: Control) => string | undefined;
  readonly className?: string;
}

/** Buttons that a finger can hold, and slide between. Four directions make a cross. */
export function TouchPad({
  game,
  controls: list,
  intentOf,
  nameOf,
  className = '',
}: Props): ReactNode {
  const controls = useDevice('controls');
  const fingers = useRef(new Map<number, Control | undefined>()).current;
  const isCross = list.includes('up');

  function lift({ pointerId }: PointerEvent): void {
    controls.release(`touch${pointerId}`);
    fingers.delete(pointerId);
  }

  function touch(event: PointerEvent<HTMLElement>): void {
    const { pointerId, type } = event;
    const control = controlAt(event);
    if (type !== 'pointerdown' && (!fingers.has(pointerId) || fingers.get(pointerId) === control))
      return;
    // The finger stays this pad's wherever it ends, so no control can stick.
    if (type === 'pointerdown' && event.isTrusted) event.currentTarget.setPointerCapture(pointerId);
    lift(event);
    fingers.set(pointerId, control);
    if (control) controls.press(intentOf(control), `touch${pointerId}`);
  }

  /** A screen reader's double tap arrives as a click with no pointer behind it. */
  function tap(control: Control): void {
    controls.press(intentOf(control), 'tap');
    controls.release('tap');
  }

  return (
    <div
      className={`tiny:gap-0.5 touch-none gap-1 ${isCross ? 'tiny:flex grid' : 'flex'} ${className}`}
      onPointerDown={touch}
      onPointerMove={touch}
      onPointerUp={lift}
      onPointerCancel={lift}
      onContextMenu={(event) => event.preventDefault()}
    >
      {list.map((control) => (
        <button
          key={control}
          value={control}
          tabIndex={-1}
          aria-label={nameOf(control)}
          className={`button active:border-accent min-h-0 touch-none p-0 ${isCross ? 'size-(--cross)' : 'size-(--thumb)'} ${isDirection(control) ? '' : 'text-accent rounded-[50%]'}`}
          style={isCross ? { gridArea: CROSS[control as Direction] } : undefined}
          onClick={({ detail }) => detail === 0 && tap(control)}
        >
          <Icon name={iconOf(game, control)} />
        </button>
      ))}
    </div>
  );
}
