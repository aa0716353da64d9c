import type { GameEvent } from '../engine/rules.ts';
import { rewind } from '../run/playback.ts';
import { advance, goOn, statusOf, type Advance, type Run } from '../run/run.ts';
import { keepGoing, settle, step, travel, type PlayedSteps } from '../run/step.ts';
import { goesByTurns, marked, ordersFor } from '../run/play-options.ts';
import { isAtEnd, seek, watchStep, watchTick, type Replay } from '../run/replay.ts';
import type { Plan } from '../run/seed.ts';
import { ticksDue } from './clock.ts';
import type { Context, FlowEvent, News, Turn } from './events.ts';

// What each of the chart's transitions does to the run. The chart decides only when.

/** A replay of a turn-based game takes this many ticks of the clock over each turn. */
const TICKS_PER_TURN = 24;

const NOTHING: Turn = { changes: {}, news: [] };

/** A run that does not follow from the last one by a tick, so nothing glides there. */
function jumpTo(run: Run, ...news: News[]): Turn {
  return { changes: { run, previous: null, lag: 0 }, news };
}

function strideTo(played: PlayedSteps): Turn {
  return jumpTo(played.run, { type: 'strode', played });
}

function deal({ deal }: Context, plan: Plan | null): Turn {
  if (!plan) return NOTHING;
  const { changes, news } = jumpTo(deal(plan), { type: 'dealt' }, { type: 'began' });
  return { changes: { ...changes, plan, tape: null }, news };
}

function playTicks(
  context: Context,
  from: Run,
  ms: number,
  speed: number,
  tick: (run: Run) => Advance | null,
): Turn {
  const { ticks, lag } = ticksDue(context.lag, ms, speed);
  const events: GameEvent[] = [];
  let { previous } = context;
  let run = from;
  for (let i = 0; i < ticks; i++) {
    const next = tick(run);
    if (!next) break;
    previous = run.state;
    run = next.run;
    events.push(...next.events);
  }
  return {
    changes: { run, previous, lag },
    news: run === from ? [] : [{ type: 'ticked', events }],
  };
}

function playFrame(context: Context, from: Run, ms: number): Turn {
  const { style, poll } = context;
  const { game, players } = from.setup;
  return playTicks(context, from, ms, style.speed, (run) =>
    statusOf(run) === 'playing' ? advance(run, ordersFor(game, poll(players), style)) : null,
  );
}

function watchFrame(context: Context, tape: Replay, from: Run, ms: number): Turn {
  if (!from.setup.game.rules.turnBased) {
    return playTicks(context, from, ms, context.pace, (run) => watchTick(tape, run));
  }
  const { ticks, lag } = ticksDue(context.lag, ms, context.pace / TICKS_PER_TURN);
  return ticks > 0 ? strideTo(watchStep(tape, from)) : { changes: { lag }, news: [] };
}

/** Readies the run for the way that it is about to be played. */
export function readied({ run, style }: Context): Run | null {
  return run && marked(style.step ? settle(run, style) : run, style);
}

export function turnFor(context: Context, event: FlowEvent): Turn {
  if (event.type === 'start') return deal(context, event.plan);
  if (event.type === 'reopen') {
    const { run, plan } = event;
    return { changes: { ...jumpTo(run).changes, plan, tape: null }, news: [] };
  }
  if (event.type === 'watch') {
    const { changes, news } = jumpTo(seek(event.tape, 0), { type: 'began' });
    return { changes: { ...changes, tape: event.tape, plan: null, pace: 1 }, news };
  }
  const { run, tape, style } = context;
  if (!run) return NOTHING;
  if (tape) return watchTurn(context, tape, run, event);
  switch (event.type) {
    case 'frame':
      return playFrame(context, run, event.ms);
    case 'act':
      return strideTo(step(run, event.actions, style));
    case 'keepGoing':
      return strideTo(keepGoing(run, event.actions, style));
    case 'travel':
      return strideTo(travel(run, event.route, style));
    case 'rewind':
      return jumpTo(rewind(run, goesByTurns(run.setup.game, style)), { type: 'rewound' });
    case 'next': {
      const onward = goOn(run);
      return onward ? jumpTo(onward, { type: 'began' }) : deal(context, context.plan);
    }
    case 'restart':
      return deal(context, context.plan);
    default:
      return NOTHING;
  }
}

function watchTurn(context: Context, tape: Replay, run: Run, event: FlowEvent): Turn {
  switch (event.type) {
    case 'frame':
      return watchFrame(context, tape, run, event.ms);
    case 'seek':
      return jumpTo(seek(tape, event.tick));
    case 'watchStep':
      return isAtEnd(tape, run) ? NOTHING : strideTo(watchStep(tape, run));
    case 'restart':
      return jumpTo(seek(tape, 0), { type: 'began' });
    case 'takeOver': {
      const mine = { ...(goOn(run) ?? run), assisted: true };
      const { changes, news } = jumpTo(mine, { type: 'dealt' });
      return { changes: { ...changes, tape: null, plan: run.setup }, news };
    }
    default:
      return NOTHING;
  }
}
