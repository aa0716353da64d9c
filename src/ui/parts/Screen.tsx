import {
  createContext,
  useContext,
  useId,
  useLayoutEffect,
  useRef,
  type ComponentProps,
  type ReactNode,
} from 'react';
import { mainControlOf } from '../../input/focus.ts';
import { useLanguage, useSend } from '../hooks.ts';
import { Button } from './Button.tsx';

/** Whether a screen is the one showing. Those under it keep their state but leave the DOM. */
export const IsTop = createContext(true);

/**
 * Makes a screen of an element. Its `data-intro` parts describe the control that gets the focus:
 * Orca reads nothing of a dialog when the control that opened it has gone.
 */
function useScreen(): (ComponentProps<'div'> & { 'data-top': string }) | null {
  const ref = useRef<HTMLDivElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const parts = [...(ref.current?.querySelectorAll('[data-intro]') ?? [])];
    const ids = parts.map((part, i) => (part.id ||= `${id}-intro${i}`));
    const control = ref.current && mainControlOf(ref.current);
    if (!control || ids.length === 0) return;
    const own = control.getAttribute('aria-describedby');
    control.setAttribute('aria-describedby', [own, ...ids].join(' ').trim());
    return () =>
      own
        ? control.setAttribute('aria-describedby', own)
        : control.removeAttribute('aria-describedby');
  });
  return useContext(IsTop) ? { ref, part: 'screen', 'data-top': id } : null;
}

/** A screen that fills the arcade. */
export function Page({ children }: { children: ReactNode }): ReactNode {
  const screen = useScreen();
  const { say } = useLanguage();
  if (!screen) return null;
  return (
    <div {...screen} className="absolute inset-0 flex overflow-y-auto p-3">
      {/* When a screen closes, Orca moves to the next one's first thing and does not say it. */}
      <p className="sr-only">{say.menu}</p>
      <div className="tall:wide:gap-5 m-auto flex w-full max-w-[72em] flex-col gap-2 text-[clamp(1em,min(1.4cqw,2.4cqh),1.5em)]">
        {children}
      </div>
    </div>
  );
}

interface DialogProps {
  readonly title: string;
  /** Read out with the title as the focus comes in. */
  readonly lead?: ReactNode;
  /** The title has been spoken already. */
  readonly isSaid?: boolean;
  /** Stays unseen for a moment, so that the last hit on the board can be seen. */
  readonly isLate?: boolean;
  readonly children: ReactNode;
}

/** A screen that lies over the board. */
export function Dialog({ title, lead, isSaid, isLate, children }: DialogProps): ReactNode {
  const screen = useScreen();
  if (!screen) return null;
  return (
    <div
      {...screen}
      className={`bg-page/70 absolute inset-0 flex overflow-y-auto p-2 ${isLate ? 'late' : ''}`}
    >
      <div
        role="dialog"
        aria-label={title}
        className="card rounded-box border-edge bg-page tall:gap-3 tall:wide:p-6 m-auto flex w-full max-w-[34em] flex-col has-[[data-scrolls]]:max-h-full has-[[data-scrolls]]:overflow-y-auto gap-2 border-2 p-3 text-[clamp(1em,min(1.2cqw,2.1cqh),1.4em)]"
      >
        <h2
          data-intro={isSaid ? undefined : ''}
          className="text-accent text-center text-xl font-bold"
        >
          {title}
        </h2>
        {lead && (
          <div data-intro className="flex flex-col gap-2 text-center">
            {lead}
          </div>
        )}
        {children}
      </div>
    </div>
  );
}

/** A dialog that Back closes. The focus starts on its first control, unless one is `main`. */
export function PanelDialog({ children, ...props }: DialogProps): ReactNode {
  const { say } = useLanguage();
  const send = useSend();
  return (
    <Dialog {...props}>
      {children}
      <Button onClick={() => send({ type: 'back' })}>{say.back}</Button>
    </Dialog>
  );
}

/** Text that may be longer than the screen, and that the keyboard can scroll. */
export function Scroller({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      data-scrolls
      className="min-h-[5em] overflow-auto p-1"
    >
      {children}
    </div>
  );
}

/** The result of what the player just did, read out as it changes. */
export function Result({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="status" className="text-center font-bold empty:-mt-2">
      {children}
    </p>
  );
}
