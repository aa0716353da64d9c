import { createStore, type Store } from '../../../platform/store.ts';
import { attempt } from '../../../platform/attempt.ts';

export type Check =
  | { readonly stage: 'idle' | 'cancelled' | 'noWin' | 'unwinnable' | 'too-big' | 'failed' }
  | { readonly stage: 'busy'; readonly progress?: number }
  | { readonly stage: 'won'; readonly run?: string; readonly par?: number };

/** Each job ends the one before. One with no level does only that. */
export interface Job {
  readonly id: number;
  readonly level: string | null;
}

export interface Report {
  readonly id: number;
  readonly check: Check;
}

export interface Checker {
  readonly latest: Store<Report>;
  readonly start: (level: string) => void;
  readonly stop: (stage: 'idle' | 'cancelled') => void;
}

/**
 * Runs the search or the bot off the main thread. The one worker starts with the page and is never ended: by the
 * time it is wanted, a new release may have taken its file off the server.
 */
export function openChecker(): Checker {
  const latest = createStore<Report>({ id: 0, check: { stage: 'idle' } });
  const worker = attempt(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  let isLoaded = worker !== undefined;
  worker?.addEventListener('message', ({ data }: MessageEvent<Report>) => {
    if (data.id === latest.get().id) latest.set(data);
  });
  worker?.addEventListener('error', (event) => {
    // A worker outlives an exception, which is the only error that comes with details.
    isLoaded = event instanceof ErrorEvent;
    if (latest.get().check.stage === 'busy') latest.set({ check: { stage: 'failed' } });
  });

  function send(level: string | null, check: Check): void {
    const id = latest.get().id + 1;
    latest.set({ id, check });
    worker?.postMessage({ id, level } satisfies Job);
  }

  return {
    latest,
    start: (level) => send(level, isLoaded ? { stage: 'busy' } : { stage: 'failed' }),
    stop: (stage) => send(null, { stage }),
  };
}
