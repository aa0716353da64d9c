import type { Recording } from './format.ts';
import { replayTicks } from './playback.ts';
import { checkOf, goOn, startRun, TICKS_PER_CHECK, type Run } from './run.ts';

/**
 * Plays a recording from its start, and yields the run at each check, so that a page can breathe
 * in between. Returns the run at its last tick, or null when it does not come out as recorded.
 */
export function* reopening(recording: Recording): Generator<Run, Run | null> {
  const { setup, heading, codes, checks } = recording;
  let run: Run = { ...startRun(setup), stepped: heading.stepped, assisted: heading.assisted };
  for (const check of checks) {
    yield run;
    const end = run.ticks + TICKS_PER_CHECK;
    run = replayTicks(run, codes.subarray(run.ticks, end));
    if (run.ticks !== end || run.checks?.check !== check) return null;
  }
  yield run;
  run = replayTicks(run, codes.subarray(run.ticks));
  const last = heading.wentOn ? goOn(run) : run;
  const isAsRecorded =
    last?.ticks === codes.length && checkOf(setup.game, last.state) === heading.check;
  return isAsRecorded ? last : null;
}

/** The same, all at once. */
export function reopen(recording: Recording): Run | null {
  const work = reopening(recording);
  for (;;) {
    const progress = work.next();
    if (progress.done) return progress.value;
  }
}
