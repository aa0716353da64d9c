import { openArcade, sleep } from '../support/pages.js';
import { openPhaser, pictureOf } from '../support/phaser.js';
import { levelOf } from '../support/runs.js';

const WARM_UP_MS = 2500;
const MEASURED_MS = 4000;

function countFrames() {
  window.frameCount = 0;
  requestAnimationFrame(function count() {
    window.frameCount++;
    requestAnimationFrame(count);
  });
}

/** Milliseconds of processor time per frame: on the page's main thread, and in all the browser. */
async function costOf({ browser }, { page, cdp }) {
  const system = await browser.newBrowserCDPSession();
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.evaluate(countFrames);
  async function read() {
    const frames = await page.evaluate(() => window.frameCount);
    const { metrics } = await cdp.send('Performance.getMetrics');
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    const main = metrics.find(({ name }) => name === 'TaskDuration').value;
    return { frames, main, all: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0) };
  }
  await sleep(WARM_UP_MS);
  const before = await read();
  await sleep(MEASURED_MS);
  const after = await read();
  const frames = after.frames - before.frames;
  const perFrame = (clock) => ((after[clock] - before[clock]) * 1000) / frames;
  return { main: perFrame('main'), all: perFrame('all'), rate: (frames * 1000) / MEASURED_MS };
}

async function arcadeCost(lab, from, flames) {
  const options = { level: levelOf(flames) };
  const arcade = await openArcade(lab, { from, options, settings: { noDamage: true } });
  await arcade.play();
  const cost = await costOf(lab, arcade);
  const picture = await pictureOf(arcade);
  if ((await arcade.status()) !== 'playing' || picture.sprites.length !== flames + 1)
    throw new Error(`${flames} flames and a firefighter were not in play.`);
  await arcade.close();
  return { ...cost, picture };
}

const inWords = ({ main, all, rate }) =>
  `${main.toFixed(2)} ms (whole browser ${all.toFixed(1)} ms, ${rate.toFixed(0)} fps)`;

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
    const site = await arcadeCost(lab, 'site', flames);
    const tab = await openPhaser(lab, site.picture);
    const phaser = await costOf(lab, tab);
    await tab.close();
    const script = await arcadeCost(lab, 'script', flames);
    costs[flames] = { site, script };

    for (const [name, cost] of Object.entries({ Phaser: phaser, site, script }))
      yield { name: `${flames} flames, ${name}`, value: inWords(cost) };
    for (const [from, { main }] of Object.entries({ site, script }))
      yield ratio(`${flames} flames, ${from} ÷ Phaser`, main / phaser.main, flames < 256 && 1);
  }
  for (const from of ['site', 'script'])
    yield ratio(`256 ÷ 64 flames, ${from}`, costs[256][from].main / costs[64][from].main, 4);
}
