import { assign, enqueueActions, setup, type SnapshotFrom } from 'xstate';
import type { Outcome } from '../engine/rules.ts';
import { goOn, statusOf } from '../run/run.ts';
import { goesByTurns, marked, UNASSISTED } from '../run/play-options.ts';
import type { Status } from '../run/summary.ts';
import { isAtEnd } from '../run/replay.ts';
import { clock } from './clock.ts';
import type { Context, FlowEvent, News, Outside } from './events.ts';
import { readied, turnFor } from './turns.ts';

/** Whether there is anything left to play from this point of a replay. */
export function canTakeOver({ run }: Pick<Context, 'run'>): boolean {
  return run !== null && statusOf(goOn(run) ?? run) === 'playing';
}

const toOutcome = (['cleared', 'won', 'lost'] as const).map((outcome) => ({
  guard: { type: 'runIs' as const, params: outcome },
  target: `#arcade.${outcome}`,
}));

const playOn = { target: '#arcade.playing', actions: 'turn' } as const;

export const chart = setup({
  types: {
    context: {} as Context,
    events: {} as FlowEvent,
    emitted: {} as News,
    input: {} as Outside,
  },
  actors: { clock },
  guards: {
    runIs: ({ context: { run } }, outcome: Outcome) => run !== null && statusOf(run) === outcome,
    byTurns: ({ context: { run, style } }) => run !== null && goesByTurns(run.setup.game, style),
    byClock: ({ context: { run, style } }) => run !== null && !goesByTurns(run.setup.game, style),
    tapeEnded: ({ context: { run, tape } }) => run !== null && tape !== null && isAtEnd(tape, run),
    canTakeOver: ({ context }) => canTakeOver(context),
  },
  actions: {
    turn: enqueueActions(({ context, event, enqueue }) => {
      const { changes, news } = turnFor(context, event);
      enqueue.assign(changes);
      for (const item of news) enqueue.emit(item);
    }),
    mark: assign({ run: ({ context: { run, style } }) => run && marked(run, style) }),
    ready: assign({ run: ({ context }) => readied(context) }),
    restyle: assign(({ event }) => (event.type === 'restyle' ? { style: event.style } : {})),
  },
}).createMachine({
  id: 'arcade',
  context: ({ input }) => ({
    ...input,
    run: null,
    plan: null,
    style: UNASSISTED,
    previous: null,
    lag: 0,
    tape: null,
    pace: 1,
  }),
  initial: 'menu',
  on: {
    start: { target: '.playing', actions: 'turn' },
    reopen: { target: '.paused', actions: 'turn' },
    watch: { target: '.watching', actions: 'turn' },
    menu: '.menu',
    restyle: { actions: 'restyle' },
  },
  states: {
    menu: { entry: assign({ run: null, plan: null, tape: null, previous: null }) },
    playing: {
      entry: 'mark',
      always: toOutcome,
      initial: 'turns',
      on: {
        pause: 'paused',
        rewind: { actions: 'turn' },
        restyle: { actions: ['restyle', 'ready'] },
      },
      states: {
        turns: {
          always: { guard: 'byClock', target: 'realTime' },
          on: {
            act: { actions: 'turn' },
            keepGoing: { actions: 'turn' },
            travel: { actions: 'turn' },
          },
        },
        realTime: {
          always: { guard: 'byTurns', target: 'turns' },
          invoke: { src: 'clock' },
          on: { frame: { actions: 'turn' } },
        },
      },
    },
    paused: {
      // A saved run can be reopened between two stages.
      always: toOutcome,
      on: {
        resume: { target: 'playing', actions: 'ready' },
        restart: playOn,
        rewind: { actions: 'turn' },
      },
    },
    cleared: { on: { next: playOn } },
    won: { on: { next: playOn, restart: playOn } },
    lost: { on: { next: playOn, restart: playOn, rewind: playOn } },
    watching: {
      initial: 'running',
      on: {
        seek: { actions: 'turn' },
        watchStep: { target: '.held', actions: 'turn' },
        restart: { target: '.running', actions: 'turn' },
        pace: { actions: assign({ pace: ({ event }) => event.pace }) },
        takeOver: { guard: 'canTakeOver', target: 'paused', actions: 'turn' },
      },
      states: {
        running: {
          always: { guard: 'tapeEnded', target: 'held' },
          invoke: { src: 'clock' },
          on: { frame: { actions: 'turn' }, pause: 'held' },
        },
        held: { on: { resume: 'running' } },
      },
    },
  },
});

export type Snapshot = SnapshotFrom<typeof chart>;

export function statusIn({ value, context: { run, tape } }: Snapshot): Status {
  if (typeof value === 'string') return value;
  if ('playing' in value || value.watching === 'running') return 'playing';
  const outcome = run && tape && isAtEnd(tape, run) ? statusOf(run) : 'playing';
  return outcome === 'playing' ? 'paused' : outcome;
}
