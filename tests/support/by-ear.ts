import { createRun } from '../../src/embed/core.ts';

const MOST_PRESSES = 50_000;

/** Lets a listener play through core. It is handed what is spoken, and nothing else. */
export function playByEar(listener, options) {
  const run = createRun(options);
  const choose = listener();
  const tally = { presses: 0, steps: 0, words: 0 };
  const look = () => {
    tally.presses++;
    return run.look();
  };
  let said = look();
  while (['playing', 'cleared'].includes(run.summary.status) && tally.presses++ < MOST_PRESSES) {
    if (run.summary.status === 'cleared') said = run.next();
    else {
      said = run.step(choose(said, look));
      tally.steps++;
      tally.words += said.split(/\s+/).length;
    }
  }
  return { ...run.summary, ...tally };
}
