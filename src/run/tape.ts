import type { Action, Input } from '../engine/input.ts';
import { stepIsOver, type GameEvent, type GameState } from '../engine/rules.ts';
import { ordersOf } from './log.ts';
import { replayTick, replayTicks } from './playback.ts';
import { goOn, TICKS_PER_CHECK, type Advance, type Run } from './run.ts';
import type { Stride } from './step.ts';

/** A proven recording, ready to be watched from any tick. */
export interface Tape {
  readonly codes: Uint16Array;
  /** The run at its start and at each check. */
  readonly keyframes: readonly Run[];
  readonly last: Run;
}

export function isAtEnd(tape: Tape, run: Run): boolean {
  return run.ticks >= tape.codes.length;
}

export function seek(tape: Tape, tick: number): Run {
  const target = Math.max(0, Math.round(tick));
  const keyframe = tape.keyframes[Math.floor(target / TICKS_PER_CHECK)];
  if (!keyframe || target >= tape.codes.length) return tape.last;
  return replayTicks(keyframe, tape.codes.subarray(keyframe.ticks, target));
}

export function watchTick(tape: Tape, from: Run): Advance {
  const code = tape.codes[from.ticks];
  if (code === undefined) return { run: tape.last, events: [] };
  const { run, events } = replayTick(from, code);
  return { run: isAtEnd(tape, run) ? tape.last : run, events };
}

function actionOf({ move, fire, use }: Input): Action {
  return move ?? (fire ? 'fire' : use ? 'use' : 'wait');
}

/** A step's worth of the tape, which can be narrated like a step that was just played. */
export function watchStep(tape: Tape, from: Run): Stride {
  const { game, players } = from.setup;
  const start = goOn(from) ?? from;
  const events: GameEvent[] = [];
  const trail: GameState[] = [];
  let run = start;
  while (!isAtEnd(tape, run) && !stepIsOver(game.rules, run.state, trail.length)) {
    const next = watchTick(tape, run);
    run = next.run;
    events.push(...next.events);
    trail.push(run.state);
  }
  const actions = ordersOf(tape.codes[from.ticks] ?? 0, players).inputs.map(actionOf);
  return { run, trail, passage: { before: start.state, after: run.state, events, actions } };
}
