import { dice } from '../../src/engine/random.ts';
import { median, openArcade, sleep, SLOWDOWN } from '../support/pages.js';
import { FIGHTS } from '../support/runs.js';

const PRESSES = 100;
const LIMITS = [
  { slowdown: 1, frames: 2 },
  { slowdown: SLOWDOWN, frames: 4 },
];

/** `rest` is how long the player takes to stand still again, so that only a key can move them. */
const GAMES = [
  { name: 'Smoke Trouble', options: { game: 'smoke', seed: 'bench' }, rest: 100 },
  { name: 'ICRogue', options: { game: 'rogue', seed: 'bench' }, rest: 200 },
  { name: 'Amulet', options: { level: '......\n..@...\n....."' }, rest: 120 },
  ...FIGHTS.slice(2).map(({ name, reach }) => ({ name, reach, rest: 200 })),
];

/** Runs in the page. Marks the trace when the player's sprite changes, with the time since the key. */
function markChanges({ shadowRoot }) {
  const player = shadowRoot.querySelector('.sprite[data-role=player]:not([hidden])');
  let pressedAt = null;
  addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), { capture: true });
  new MutationObserver(() => {
    if (pressedAt !== null) performance.mark(`changed ${performance.now() - pressedAt}`);
    pressedAt = null;
  }).observe(player, { attributes: true, subtree: true });
}

/** From each press until the main thread has committed the first frame with the change in it. */
function delaysIn(traceEvents) {
  const commits = traceEvents.filter(({ name }) => name === 'Commit').sort((a, b) => a.ts - b.ts);
  return traceEvents.flatMap(({ name, pid, tid, ts }) => {
    const [, ms] = /^changed (.*)/.exec(name) ?? [];
    const commit = ms && commits.find((it) => it.pid === pid && it.tid === tid && it.ts > ts);
    return commit ? Number(ms) + (commit.ts + commit.dur - ts) / 1000 : [];
  });
}

/** From a key press to the board changing. */
export async function* latency(lab) {
  const luck = dice(5);
  for (const { slowdown, frames } of LIMITS) {
    for (const { name, options, reach, rest } of GAMES) {
      const settings = { noDamage: true, noTimeLimit: true };
      const arcade = await openArcade(lab, { options, run: reach?.(), settings });
      await arcade.play();
      await arcade.cdp.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
      await sleep(500);
      await arcade.element.evaluate(markChanges);
      await lab.browser.startTracing(arcade.page, {
        categories: ['blink.user_timing', 'disabled-by-default-devtools.timeline'],
      });
      for (let press = 0; press < PRESSES; press++) {
        await arcade.page.keyboard.press(press % 2 ? 'ArrowLeft' : 'ArrowRight');
        // At any point of a frame.
        await sleep(rest + luck.roll(17));
      }
      const delays = delaysIn(JSON.parse(await lab.browser.stopTracing()).traceEvents);
      await arcade.close();
      const inTime = delays.filter((ms) => ms <= (frames * 1000) / 60).length;
      const spread = `median ${median(delays).toFixed(0)} ms, most ${Math.max(...delays).toFixed(0)} ms`;
      yield {
        name: slowdown > 1 ? `${name}, slowed ${slowdown}×` : name,
        value: `${inTime} of ${PRESSES} within ${frames} frames (${spread})`,
        target: '99 in 100',
        holds: inTime >= 0.99 * PRESSES,
      };
    }
  }
}
