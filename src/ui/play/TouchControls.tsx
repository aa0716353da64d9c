import { useRef, type PointerEvent, type ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import { DIRECTIONS, type Direction } from '../../engine/grid.ts';
import type { Control } from '../../engine/input.ts';
import type { Intent } from '../../input/keymap.ts';
import { useDevice, useLanguage, useSettings } from '../hooks.ts';
import { Icon } from '../parts/Icon.tsx';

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

interface Props {
  readonly game: Game;
  readonly isShown: boolean;
  /** The board, which the controls keep clear of: below it upright, to either side across. */
  readonly children: ReactNode;
}

export function TouchControls({ game, isShown, children }: Props): ReactNode {
  const { lang, say } = useLanguage();
  const settings = useSettings();
  const controls = useDevice('controls');
  const fingers = useRef(new Map<number, Control | undefined>()).current;
  const keys = game.keys[0]?.[0] ?? {};
  const isStepping = settings.mode === 'step' && !game.rules.turnBased;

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
    if (control) controls.press({ control, player: 0 }, `touch${pointerId}`);
  }

  /** A screen reader's double tap arrives as a click with no pointer behind it. */
  function tap(intent: Intent): void {
    controls.press(intent, 'tap');
    controls.release('tap');
  }

  const pad = (list: readonly Control[], className: string): ReactNode => (
    <div
      className={`touch-none gap-1 ${className}`}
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
          aria-label={game.texts[lang].controls[control]}
          className={`button active:border-accent touch-none p-0 ${control in CROSS ? (keys.up ? 'size-[clamp(46px,min(8cqh,14cqw),64px)]' : 'size-[62px]') : 'text-accent size-[62px] rounded-[50%]'}`}
          style={keys.up && { gridArea: CROSS[control as Direction] }}
          onClick={({ detail }) => detail === 0 && tap({ control, player: 0 })}
        >
          <Icon name={control} />
        </button>
      ))}
    </div>
  );

  const commands = [
    ...(isStepping ? (['wait', 'keepGoing', 'describe'] as const) : []),
    ...(isStepping && keys.use ? (['travel'] as const) : []),
    ...(settings.rewind ? (['rewind'] as const) : []),
  ];
  return (
    <div className="across:flex-row flex min-h-0 flex-1 flex-col">
      {children}
      {isShown && (
        <div className="across:contents flex flex-none items-center justify-between gap-2 p-2">
          {pad(
            DIRECTIONS.filter((it) => keys[it]),
            `across:order-first across:m-2 flex-none self-center ${keys.up ? 'grid' : 'flex'} ${keys.fire ? '' : 'mx-auto'}`,
          )}
          <div
            className={`across:m-2 flex flex-wrap content-center justify-end gap-1 ${keys.fire ? 'across:w-[132px]' : ''}`}
          >
            {commands.map((command) => (
              <button
                key={command}
                value={command}
                tabIndex={-1}
                className="button min-w-11 px-1 text-[12px]"
                onClick={() => tap({ command })}
              >
                {say.touch[command]}
              </button>
            ))}
            {pad(
              (['use', 'fire'] as const).filter((it) => keys[it]),
              'flex w-full justify-end',
            )}
          </div>
        </div>
      )}
    </div>
  );
}
