import { playFight } from '../support/hands.js';
import { openArcade, openPage, sleep } from '../support/pages.js';
import { FIGHTS } from '../support/runs.js';

const FRAME_MS = 1000 / 60;
const SLOWDOWN = 4;

/** Unharmed, a fight fills up. Only with harm are there wounds, shakes and a round begun again. */
const TAKES = [
  { noDamage: true, ms: 15_000 },
  { noDamage: false, ms: 5000 },
];

/** Runs in the page. Notes the time of each frame, until a game that is there ends. */
function noteFrames() {
  const arcade = document.querySelector('grid-arcade');
  window.frameTimes = [];
  requestAnimationFrame(function note(time) {
    window.frameTimes.push(time);
    if (!arcade || arcade.status === 'playing') requestAnimationFrame(note);
  });
}

/** Slows a page down, and counts the frames that are due and those drawn while `play` goes on. */
async function countFrames({ page, cdp, close }, play) {
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.evaluate(noteFrames);
  await play();
  const times = await page.evaluate(() => window.frameTimes);
  await close();
  return { due: Math.round((times.at(-1) - times[0]) / FRAME_MS), drawn: times.length - 1 };
}

const percentOf = ({ due, drawn }) => (100 * (due - drawn)) / due;
const inWords = (it) => `${percentOf(it).toFixed(1)}% (${it.due - it.drawn} of ${it.due})`;

/** Frames dropped in the busiest fights, with the processor slowed. */
export async function* dropped(lab) {
  const empty = await countFrames(await openPage(lab), () => sleep(4000));
  yield { name: 'This machine, on an empty page', value: inWords(empty) };
  for (const fight of FIGHTS) {
    const run = fight.reach();
    const total = { due: 0, drawn: 0 };
    for (const { noDamage, ms } of TAKES) {
      const arcade = await openArcade(lab, { run, settings: { noDamage } });
      await arcade.play();
      const { due, drawn } = await countFrames(arcade, () => playFight(arcade, fight, ms));
      total.due += due;
      total.drawn += drawn;
    }
    const holds = percentOf(total) < 1;
    yield { name: fight.name, value: inWords(total), target: 'under 1%', holds };
  }
}
