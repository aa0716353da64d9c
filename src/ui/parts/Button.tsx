import type { ComponentProps, ReactNode } from 'react';
import type { Panel } from '../../app/panels.ts';
import { useLanguage, useSend } from '../hooks.ts';

interface Props extends Omit<ComponentProps<'button'>, 'ref'> {
  /** `main` is the one that gets the focus, and that Enter presses. */
  readonly look?: 'main' | 'quiet';
}

export function Button({ look, className = '', ...props }: Props): ReactNode {
  return (
    <button
      type="button"
      part="button"
      data-main={look === 'main' ? '' : undefined}
      className={`button ${look ? `button-${look}` : ''} ${className}`}
      {...props}
    />
  );
}

/** Buttons side by side, for as long as they fit. */
export function Row({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-center gap-2 *:flex-auto">{children}</div>
  );
}

/** Buttons that open panels. A false entry is left out. */
export function PanelButtons({
  panels,
  look,
}: {
  panels: readonly (Panel | false)[];
  look?: 'quiet';
}): ReactNode {
  const { say } = useLanguage();
  const send = useSend();
  return panels.map(
    (panel) =>
      panel && (
        <Button key={panel} look={look} onClick={() => send({ type: 'openPanel', panel })}>
          {say.panels[panel]}
        </Button>
      ),
  );
}

/** The lesser ways out of a screen. */
export function Links({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap justify-center gap-x-1">{children}</div>;
}
