import { botPlays, gameOf, runOf } from '../../../scripts/bots/index.ts';
import { createRun } from '../../../src/embed/core.ts';
import { saveText } from '../../support/saves.ts';

/** Returns a run from `createRun` of the bot's first `count` steps, or of its whole game. */
export function botRun(game, seed, count) {
  const run = createRun({ game, seed });
  botPlays(runOf(gameOf(game), { seed }), {
    mostSteps: count,
    onStep({ result }) {
      run.next();
      run.step(result.actions[0]);
    },
  });
  return run;
}

/** Makes a run on a fixed seed the only thing that is stored. */
export async function storeAsSave(page, run) {
  // The arcade saves its own run as its page is left, so the save is stored from another address.
  await page.goto('icon.svg');
  await page.evaluate(
    (text) => {
      localStorage.clear();
      localStorage.setItem('grid-arcade/default/save/planted', text);
    },
    saveText(run.summary, run.export()),
  );
}
