import { createContext, useContext, useId, type ReactNode } from 'react';
import { useArcade } from '../context.ts';
import { Button } from './Button.tsx';

/** Whether a screen is the one showing. Those under it stay mounted, to get the focus back. */
export const IsTop = createContext(true);

function useTop(): { hidden: boolean; 'data-top'?: string } {
  return useContext(IsTop) ? { hidden: false, 'data-top': '' } : { hidden: true };
}

/** A screen that fills the arcade. */
export function Page({ children }: { children: ReactNode }): ReactNode {
  return (
    <div {...useTop()} part="screen" className="absolute inset-0 flex overflow-y-auto p-3">
      <div className="tall:wide:gap-5 m-auto flex w-full max-w-[68em] flex-col gap-2 text-[clamp(1em,1.25cqw,1.4em)]">
        {children}
      </div>
    </div>
  );
}

interface CardProps {
  readonly title: string;
  /** Read out with the title as the focus comes in. */
  readonly lead?: ReactNode;
  readonly children: ReactNode;
}

/** A screen that lies over the board. */
export function Card({ title, lead, children }: CardProps): ReactNode {
  const id = useId();
  return (
    <div
      {...useTop()}
      part="screen"
      className="bg-page/70 absolute inset-0 flex overflow-y-auto p-2"
    >
      <div
        role="dialog"
        aria-labelledby={`${id}title`}
        aria-describedby={lead ? id : undefined}
        className="card rounded-box border-edge bg-page tall:gap-3 tall:wide:p-6 m-auto flex w-full max-w-[34em] flex-col gap-2 border-2 p-3"
      >
        <h2 id={`${id}title`} className="text-accent text-center text-xl font-bold">
          {title}
        </h2>
        {lead && (
          <div id={id} className="flex flex-col gap-2 text-center">
            {lead}
          </div>
        )}
        {children}
      </div>
    </div>
  );
}

/** A card that Back closes. The focus starts on its first control, unless one is `main`. */
export function PanelCard({ children, ...props }: CardProps): ReactNode {
  const { cabinet, say } = useArcade();
  return (
    <Card {...props}>
      {children}
      <Button onClick={cabinet.back}>{say.back}</Button>
    </Card>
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
      className="max-h-[max(8em,100cqh-15em)] overflow-auto p-1"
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
