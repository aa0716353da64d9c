import type { ReactNode } from 'react';
import { useLanguage, useSelector, useSend } from '../hooks.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Screen.tsx';

/** A level, a seed or a run that cannot be played, and why. */
export function Problem({ message, onLeave }: { message: string; onLeave: () => void }): ReactNode {
  const { say } = useLanguage();
  return (
    <Dialog title={say.cannotOpen} lead={<p role="alert">{message}</p>}>
      <Button look="main" onClick={onLeave}>
        {say.back}
      </Button>
    </Dialog>
  );
}

export function Opening(): ReactNode {
  const progress = useSelector((context) => context.progress);
  const { say } = useLanguage();
  const send = useSend();
  return (
    <Dialog title={say.opening}>
      <progress className="w-full" aria-label={say.opening} value={progress} />
      <Button onClick={() => send({ type: 'back' })}>{say.cancel}</Button>
    </Dialog>
  );
}

export function Downloading(): ReactNode {
  const { say } = useLanguage();
  const send = useSend();
  return (
    <Dialog title={say.loading}>
      <progress className="w-full" aria-label={say.loading} />
      <Button onClick={() => send({ type: 'back' })}>{say.cancel}</Button>
    </Dialog>
  );
}

export function Refused(): ReactNode {
  const { say } = useLanguage();
  const send = useSend();
  const refusal = useSelector((context) => context.refusal);
  const back = (): void => send({ type: 'back' });
  if (refusal !== 'download')
    return refusal && <Problem message={say.run.refusals[refusal]} onLeave={back} />;
  return (
    <Dialog title={say.downloadFailedTitle} lead={<p role="alert">{say.downloadFailed}</p>}>
      <Button look="main" onClick={() => send({ type: 'retry' })}>
        {say.retry}
      </Button>
      <Button onClick={back}>{say.back}</Button>
    </Dialog>
  );
}

export function Confirm(): ReactNode {
  const { say } = useLanguage();
  const send = useSend();
  return (
    <Dialog title={say.confirmTitle} lead={say.confirm}>
      <Button onClick={() => send({ type: 'play' })}>{say.newGame}</Button>
      <Button look="main" onClick={() => send({ type: 'back' })}>
        {say.cancel}
      </Button>
    </Dialog>
  );
}

export function Crashed({ onRestart }: { onRestart: () => void }): ReactNode {
  const { say } = useLanguage();
  return (
    <Dialog title="Grid Arcade" lead={<p role="alert">{say.crashed}</p>}>
      <Button look="main" onClick={onRestart}>
        {say.restart}
      </Button>
    </Dialog>
  );
}
