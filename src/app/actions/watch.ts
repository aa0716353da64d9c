import { isAtEnd, seek, watchStep, watchTick, type Replay } from '../../run/replay.ts';
import { goOn } from '../../run/run.ts';
import { ticksDue } from '../actors/clock.ts';
import { action, runAction, type Update } from './action.ts';
import { jumpTo, stepTo, tickFor } from './moves.ts';

/** A replay of a turn-based game takes this many ticks of the clock over each turn. */
const TICKS_PER_TURN = 24;

function fromStart(replay: Replay): Update {
  return jumpTo(seek(replay, 0), { type: 'stageBegan' });
}

export const watchActions = {
  startReplay: action<'checked'>((_, { replay }) => ({
    ...fromStart(replay),
    replay,
    plan: null,
    pace: 1,
  })),
  restartReplay: action(({ replay }) => (replay ? fromStart(replay) : {})),
  seek: action<'seek'>(({ replay }, { tick }) => (replay ? jumpTo(seek(replay, tick)) : {})),
  setPace: action<'setPace'>((_, { pace }) => ({ pace })),

  playReplayTicks: runAction<'frame'>((from, context, { ms }) => {
    const { replay, pace } = context;
    if (!replay) return undefined;
    if (!from.setup.game.rules.turnBased) {
      return tickFor(ms * pace, from, context, (run) => watchTick(replay, run));
    }
    const { ticks, lag } = ticksDue(context.lag, (ms * pace) / TICKS_PER_TURN);
    return ticks > 0 ? stepTo(watchStep(replay, from)) : { lag };
  }),
  stepReplay: runAction((run, { replay }) =>
    replay && !isAtEnd(replay, run) ? stepTo(watchStep(replay, run)) : {},
  ),

  /** The score so far is someone else's work, so the run counts as assisted. */
  takeOverReplay: runAction((run) => ({
    ...jumpTo({ ...(goOn(run) ?? run), assisted: true }, { type: 'runStarted' }),
    replay: null,
    plan: run.setup,
    scoreId: null,
  })),
};
