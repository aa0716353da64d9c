import { IDLE, type Aids, type Input } from '../../../engine/input.ts';
import { stream } from '../../../engine/random.ts';
import type { StartOptions, Rules, Tick } from '../../../engine/rules.ts';
import { tuningOf } from '../tuning.ts';
import { gather } from './bonuses.ts';
import { obeying } from './crew.ts';
import { flamesAfter } from './flames.ts';
import { begin, judge, nextRound, recover } from './rounds.ts';
import type { Events, Smoke, SmokeEvent } from './state.ts';
import { flow, spray } from './water.ts';

function start(options: StartOptions): Smoke {
  return begin({
    ...options,
    stage: 1,
    attempt: 0,
    banked: Array<number>(options.players).fill(0),
    lives: tuningOf(options).lives.first,
    drops: stream(options.seed, 'drops'),
  });
}

/** The clocks run, and the crew and the flames move. Nothing meets yet. */
function move(state: Smoke, inputs: readonly Input[], aids: Aids, events: Events): Smoke {
  const time = aids.noTimeLimit ? state.time : state.time - 1;
  if (time < state.time && time === tuningOf(state).clock.hurry) events.push({ type: 'hurry' });

  return {
    ...state,
    age: state.age + 1,
    time,
    doubled: Math.max(0, state.doubled - 1),
    crew: state.crew.map((it, i) => obeying(state, it, i, inputs[i] ?? IDLE, events)),
    flames: flamesAfter(state, events),
  };
}

function tick(from: Smoke, inputs: readonly Input[], aids: Aids): Tick<Smoke, SmokeEvent> {
  const events: SmokeEvent[] = [];
  if (from.beat > 0) return { state: recover(from, events), events };
  let state = move(from, inputs, aids, events);
  state = spray(state, events);
  state = flow(state, events);
  state = gather(state, events);
  return { state: judge(state, aids, events), events };
}

export const rules: Rules<Smoke, SmokeEvent> = {
  turnBased: false,
  stepTicks: 8,
  start,
  tick,
  isSettled: (state) => state.beat === 0,
  next: nextRound,
  facts: ({ lives, time, drops, crew, flames }) => [
    lives,
    time,
    drops,
    ...crew.map(({ x }) => x),
    ...flames.flatMap(({ x, y }) => [x, y]),
  ],
};
