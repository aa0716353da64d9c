import { openArcade, sleep } from '../support/pages.js';
import { openPhaser, pictureOf } from '../support/phaser.js';
import { levelOf } from '../support/runs.js';

// The pages take turns, so that a machine whose speed drifts treats them alike.
const TURNS = 4;
const WARM_UP_MS = 2000;
const RESUME_MS = 250;

/** A whole second has one save and one change of the HUD's clock in it. */
const TURN_MS = 1000;

/** Runs in the page. */
function countFrames() {
  window.frameCount = 0;
  window.counting = requestAnimationFrame(function count() {
    window.frameCount++;
    window.counting = requestAnimationFrame(count);
  });
}

/** Seconds of processor time so far: on a page's main thread, and in the whole browser. */
async function clocksOf({ page, cdp }, system) {
  const frames = await page.evaluate(() => window.frameCount);
  const { metrics } = await cdp.send('Performance.getMetrics');
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  const main = metrics.find(({ name }) => name === 'TaskDuration').value;
  return { frames, main, all: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0) };
}

/** Lets a page run for one turn, and adds what it spent to its account. */
async function takeTurn(tab, system, account) {
  await tab.resume();
  await tab.page.evaluate(countFrames);
  await sleep(RESUME_MS);
  const before = await clocksOf(tab, system);
  await sleep(TURN_MS);
  const after = await clocksOf(tab, system);
  await tab.page.evaluate(() => cancelAnimationFrame(window.counting));
  await tab.pause();
  for (const clock of Object.keys(account)) account[clock] += after[clock] - before[clock];
}

async function openLevel(lab, from, flames) {
  const options = { level: levelOf(flames) };
  const arcade = await openArcade(lab, { from, options, settings: { noDamage: true } });
  await arcade.play();
  await sleep(WARM_UP_MS);
  const picture = await pictureOf(arcade);
  if (picture.sprites.length !== flames + 1) throw new Error(`${flames} flames are not in play.`);
  async function pause() {
    if ((await arcade.status()) !== 'playing') throw new Error('The game stopped by itself.');
    await arcade.element.evaluate((it) => it.pause());
  }
  await pause();
  return { ...arcade, picture, pause, resume: () => arcade.element.evaluate((it) => it.resume()) };
}

/** Milliseconds per frame for Phaser, the site and the script. */
async function costsAt(lab, flames) {
  const site = await openLevel(lab, 'site', flames);
  const script = await openLevel(lab, 'script', flames);
  const Phaser = await openPhaser(lab, site.picture);
  await sleep(WARM_UP_MS);
  await Phaser.pause();

  const system = await lab.browser.newBrowserCDPSession();
  const rivals = Object.entries({ Phaser, site, script }).map(([name, tab]) => {
    return { name, tab, account: { frames: 0, main: 0, all: 0 } };
  });
  for (const { tab } of rivals)
    await tab.cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  for (let turn = 0; turn < TURNS; turn++)
    for (const { tab, account } of rivals) await takeTurn(tab, system, account);
  for (const { tab } of rivals) await tab.close();
  return Object.fromEntries(
    rivals.map(({ name, account: { frames, main, all } }) => [
      name,
      { main: (main * 1000) / frames, all: (all * 1000) / frames },
    ]),
  );
}

const inWords = ({ main, all }) => `${main.toFixed(2)} ms (whole browser ${all.toFixed(1)} ms)`;

const ratio = (name, times, most) => ({
  name,
  value: `${times.toFixed(2)}×`,
  target: most && `at most ${most}×`,
  holds: times <= most,
});

/** Main-thread time per frame in Smoke Trouble, against Phaser and against fewer flames. */
export async function* frames(lab) {
  const costs = {};
  for (const flames of [16, 64, 256]) {
    const { Phaser, ...ours } = (costs[flames] = await costsAt(lab, flames));
    for (const [name, cost] of Object.entries(costs[flames]))
      yield { name: `${flames} flames, ${name}`, value: inWords(cost) };
    for (const [from, { main }] of Object.entries(ours))
      yield ratio(`${flames} flames, ${from} ÷ Phaser`, main / Phaser.main, flames < 256 && 1);
  }
  for (const from of ['site', 'script'])
    yield ratio(`256 ÷ 64 flames, ${from}`, costs[256][from].main / costs[64][from].main, 4);
}
