import assert from 'node:assert/strict';
import { serve } from '../../scripts/serve.js';
import { createRun } from '../../src/embed/core.ts';
import { listener } from '../games/amulet/listener.ts';
import { overhear } from './orca.ts';

const SEED = '1';
const KEYS = {
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  wait: 'period',
  fire: 'space',
};

/** What Orca has to say, in this order. Other things may come between. */
const expected = [];
const { server, url } = await serve(process.env.DIST ?? 'dist');

const said = await overhear(async ({ open, press }) => {
  const hear = async (keys, ...words) => {
    await press(...keys);
    expected.push(...words);
  };

  await open(`${url}site/?seed=${SEED}`);
  await hear(['Tab'], 'Play with a screen reader');
  await hear(['Return'], 'Step mode and the sound cues are on');
  await hear(['Return', 'Tab'], 'Amulet of Yendor', 'Reach the amulet');
  await hear(['Return'], 'Play');
  await hear(['Return'], 'Amulet of Yendor', 'Focus mode');
  const amulet = createRun({ game: 'amulet', seed: SEED });
  await hear(['i', 'r'], amulet.look(), amulet.look());
  const choose = listener();
  for (let words = amulet.look(); amulet.summary.status === 'playing';) {
    const action = choose(words, amulet.look);
    words = amulet.step(action);
    await hear([KEYS[action]], words);
  }

  for (const [game, title, actions] of [
    ['rogue', 'ICRogue', ['left', 'up', 'wait']],
    ['smoke', 'Smoke Trouble', ['left', 'fire', 'wait', 'wait']],
  ]) {
    const run = createRun({ game, seed: SEED });
    await open(`${url}site/?game=${game}&seed=${SEED}`);
    await hear(['Tab', 'Tab', 'Return'], title, 'Focus mode');
    for (const action of actions) await hear([KEYS[action]], run.step(action));
    await hear(['i'], run.look());
    await hear(['Escape'], 'Resume', 'Paused');
  }
});
server.close();

console.log(said.map((line) => `  Orca: ${line}`).join('\n'));
const transcript = said.join(' ');
let at = 0;
for (const words of expected) {
  const found = transcript.indexOf(words, at);
  assert.ok(
    found >= 0,
    `Orca did not say "${words}" after "…${transcript.slice(Math.max(0, at - 80), at)}"`,
  );
  at = found + words.length;
}
console.log(`${expected.length} passed, 0 failed`);
