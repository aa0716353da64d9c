import { dice } from '../../src/engine/random.ts';
import { median, openArcade, sleep, SLOWDOWN } from '../support/pages.js';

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
];

/**
 * Runs in the page. Times each press, from when the browser got it to the end of the main thread's
 * work on the first frame that shows the player's sprite changed.
 */
function timePresses({ shadowRoot }) {
  const player = [...shadowRoot.querySelectorAll('.sprite:not([hidden])')]
    .sort((a, b) => a.style.zIndex - b.style.zIndex)
    .at(-1);
  const { port1, port2 } = new MessageChannel();
  let pressedAt = null;
  window.delays = [];
  addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), { capture: true });
  // A message sent during a frame arrives once that frame has been drawn.
  port1.onmessage = ({ data }) => window.delays.push(performance.now() - data);
  new MutationObserver(() => {
    const since = pressedAt;
    pressedAt = null;
    if (since === null) return;
    // A change made outside a frame has asked for one already, so this adds none.
    if (window.isInFrame) port2.postMessage(since);
    else requestAnimationFrame(() => port2.postMessage(since));
  }).observe(player, { attributes: true, subtree: true });
}

/** Runs in the page, first. Says whether a change is being made inside an animation frame. */
function flagFrames() {
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      window.isInFrame = true;
      callback(time);
      // After the observers of whatever the callback changed.
      queueMicrotask(() => (window.isInFrame = false));
    });
}

/** From a key press to the board changing. */
export async function* latency(lab) {
  const luck = dice(5);
  for (const { slowdown, frames } of LIMITS) {
    for (const { name, options, rest } of GAMES) {
      const settings = { noDamage: true, noTimeLimit: true };
      const arcade = await openArcade(lab, { options, settings, prepare: flagFrames });
      await arcade.play();
      await arcade.cdp.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
      await sleep(500);
      await arcade.element.evaluate(timePresses);
      for (let press = 0; press < PRESSES; press++) {
        await arcade.page.keyboard.press(press % 2 ? 'ArrowLeft' : 'ArrowRight');
        // At any point of a frame.
        await sleep(rest + luck.roll(17));
      }
      const delays = await arcade.page.evaluate(() => window.delays);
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
