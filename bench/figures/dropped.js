import { playFight } from '../support/hands.js';
import { openArcade } from '../support/pages.js';
import { FIGHTS } from '../support/runs.js';

const FRAME_MS = 1000 / 60;
const SLOWDOWN = 4;

/** Unharmed, a fight fills up. Only with harm are there wounds, shakes and a round begun again. */
const TAKES = [
  { noDamage: true, ms: 20_000 },
  { noDamage: false, ms: 8000 },
];

/** Runs in the page. Notes the time of each frame of play. */
function noteFrames(element) {
  window.frameTimes = [];
  requestAnimationFrame(function note(time) {
    window.frameTimes.push(time);
    if (element.status === 'playing') requestAnimationFrame(note);
  });
}

/** Frames dropped in the busiest fights, with the processor slowed. */
export async function* dropped(lab) {
  for (const fight of FIGHTS) {
    const run = fight.reach();
    let [due, drawn] = [0, 0];
    for (const { noDamage, ms } of TAKES) {
      const arcade = await openArcade(lab, { run, settings: { noDamage } });
      await arcade.play();
      await arcade.cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
      await arcade.element.evaluate(noteFrames);
      await playFight(arcade, fight, ms);
      const times = await arcade.page.evaluate(() => window.frameTimes);
      await arcade.close();
      due += Math.round((times.at(-1) - times[0]) / FRAME_MS);
      drawn += times.length - 1;
    }
    const percent = (100 * (due - drawn)) / due;
    const value = `${percent.toFixed(2)}% (${due - drawn} of ${due})`;
    yield {
      name: `${fight.name}, ${SLOWDOWN}× slower`,
      value,
      target: 'under 1%',
      holds: percent < 1,
    };
  }
}
