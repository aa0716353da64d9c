import { USUAL_LISTENING } from '../../../src/engine/guide.ts';
import { step } from '../../../src/run/step.ts';
import { STEP_MODE } from '../../support/play.ts';

export const listening = (changes = {}) => ({ ...USUAL_LISTENING, ...changes });

/** Plays by turns from the four cues that follow each step. */
export function playByStepCues(choose, from) {
  let run = from;
  while (run.state.status === 'playing' && run.ticks < 200) {
    const cues = run.setup.game.guide.cues(run.state, listening({ guidance: 'facts' }));
    const heard = cues.slice(0, 4).map(({ voice, pan, pitch }) => ({ voice, pan, pitch }));
    const next = step(run, [choose(heard)], STEP_MODE).run;
    if (next.state === run.state) break;
    run = next;
  }
  return run.state;
}
