import type { ReactNode } from 'react';
import { useArcade } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Screen.tsx';

/** A level, a seed or a run that cannot be played, and why. */
export function Problem({ message, onLeave }: { message: string; onLeave: () => void }): ReactNode {
  const { say } = useArcade();
  return (
    <Dialog title={say.cannotOpen} lead={<p role="alert">{message}</p>}>
      <Button look="main" onClick={onLeave}>
        {say.back}
      </Button>
    </Dialog>
  );
}

export function Opening({ progress }: { progress: number }): ReactNode {
  const { cabinet, say } = useArcade();
  return (
    <Dialog title={say.opening}>
      <progress className="w-full" aria-label={say.opening} value={progress} />
      <Button onClick={cabinet.back}>{say.cancel}</Button>
    </Dialog>
  );
}

export function Crashed({ onRestart }: { onRestart: () => void }): ReactNode {
  const { say } = useArcade();
  return (
    <Dialog title="Grid Arcade" lead={<p role="alert">{say.crashed}</p>}>
      <Button look="main" onClick={onRestart}>
        {say.restart}
      </Button>
    </Dialog>
  );
}
