import { createActor } from 'xstate';
import type { Status } from '../run/summary.ts';
import { chart, statusIn } from './chart.ts';
import type { Context, FlowEvent, News, Outside } from './events.ts';

/** Where the chart stands after an event. */
export interface Now extends Context {
  readonly status: Status;
}

/** Hears each event once it is over, with the news that it made. */
export type Listener = (now: Now, news: readonly News[], before: Now) => void;

export interface Flow {
  now(): Now;
  send(event: FlowEvent): void;
  readonly listen: (listener: Listener) => () => void;
}

/** Runs the chart. An error in the rules or in a listener goes to `onCrash`, never to the page. */
export function createFlow(outside: Outside, onCrash: (error: unknown) => void): Flow {
  const actor = createActor(chart, { input: outside });
  const listeners = new Set<Listener>();
  const read = (): Now => ({
    ...actor.getSnapshot().context,
    status: statusIn(actor.getSnapshot()),
  });
  let now = read();
  let pending: News[] = [];

  actor.on('*', (item) => pending.push(item));
  actor.subscribe({
    next() {
      const [before, news] = [now, pending];
      [now, pending] = [read(), []];
      try {
        for (const listener of listeners) listener(now, news, before);
      } catch (error) {
        onCrash(error);
      }
    },
    error: onCrash,
  });
  actor.start();

  return {
    now: () => now,
    send(event) {
      if (actor.getSnapshot().status === 'active') actor.send(event);
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
