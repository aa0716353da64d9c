import type { ReactNode } from 'react';
import { langOf } from '../../i18n/built-in-languages.ts';
import { DOWNLOAD_WORDS, type DownloadWords } from '../../i18n/words/download.ts';
import { explainFailure } from '../../machines/arcade/failure.ts';
import { FileNotFetched } from '../../machines/arcade/host-file.ts';
import {
  useArcadeActor,
  useArcadeContext,
  useLanguage,
  useRequest,
  useSettings,
} from '../hooks.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog, useGoBack } from '../parts/Screen.tsx';

/** Says why a level, a seed or a run cannot be played. */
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
  const progress = useArcadeContext((context) => context.progress);
  const { say } = useLanguage();
  return (
    <Dialog title={say.opening}>
      <progress className="w-full" aria-label={say.opening} value={progress} />
      <Button onClick={useGoBack()}>{say.cancel}</Button>
    </Dialog>
  );
}

/**
 * Returns the words about a download, in the chosen language even if its own words are still to
 * come.
 */
function useDownloadWords(): { lang: string; say: DownloadWords } {
  const { tag, say } = useLanguage();
  const wanted = useSettings().lang;
  const lang = langOf(wanted) ?? 'en';
  return tag === wanted ? { lang: tag, say } : { lang, say: DOWNLOAD_WORDS[lang] };
}

export function Downloading(): ReactNode {
  const { lang, say } = useDownloadWords();
  return (
    <Dialog lang={lang} title={say.loading}>
      <progress className="w-full" aria-label={say.loading} />
      <Button onClick={useGoBack()}>{say.cancel}</Button>
    </Dialog>
  );
}

/** Stands in for the menu when its download has been cancelled. */
export function MenuMissing(): ReactNode {
  const request = useRequest();
  const { lang, say } = useDownloadWords();
  return (
    <Dialog lang={lang} title="Grid Arcade">
      <Button look="main" onClick={() => request({ type: 'firstScreen' })}>
        {say.retry}
      </Button>
    </Dialog>
  );
}

/** Says why something could not be opened. */
export function Failed(): ReactNode {
  const arcade = useArcadeActor();
  const language = useLanguage();
  const { lang, say } = useDownloadWords();
  const failure = useArcadeContext((context) => context.failure);
  const onBack = useGoBack();
  if (failure?.code !== 'download')
    return failure && <Problem message={explainFailure(failure, language)} onLeave={onBack} />;
  const isHostsFile = failure.error instanceof FileNotFetched;
  // In development the cause is seldom the network. A game throws at a mistake in its content.
  if (import.meta.env.DEV && !isHostsFile)
    return <Problem message={String(failure.error)} onLeave={onBack} />;
  return (
    <Dialog
      lang={lang}
      title={say.downloadFailedTitle}
      lead={
        <p role="alert" className="wrap-anywhere">
          {isHostsFile ? explainFailure(failure, language) : say.downloadFailed}
        </p>
      }
    >
      <Button look="main" onClick={() => arcade.send({ type: 'retry' })}>
        {say.retry}
      </Button>
      <Button onClick={onBack}>{say.back}</Button>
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
