import assert from 'node:assert/strict';
import { serve } from '../../scripts/serve.js';
import { createRun } from '../../src/embed/core.ts';
import { listener } from '../games/amulet/listeners/directions.ts';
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

const keys = [];
/** What Orca has to say, in this order. Other things may come between. */
const expected = [];

function hear(presses, ...words) {
  keys.push(...presses);
  expected.push(...words);
}

hear(['Tab'], 'Play with a screen reader');
hear(['Return'], 'Step mode and the sound cues are on');
hear(['Return'], 'Play with a screen reader push button');
hear(['Tab'], 'Amulet of Yendor', 'Reach the amulet');
hear(['Return'], 'Play push button');
hear(['shift+Tab', 'Return'], 'Step mode and the sound cues are on');
hear(['Escape'], 'Play with a screen reader push button');
hear(['Tab'], 'Play push button');
hear(['Return'], 'Amulet of Yendor', 'Focus mode');
const amulet = createRun({ game: 'amulet', seed: SEED });
hear(['i', 'r'], amulet.look(), amulet.look());
const choose = listener();
for (let words = amulet.look(); amulet.summary.status === 'playing';) {
  const action = choose(words, amulet.look);
  words = amulet.step(action);
  hear([KEYS[action]], words);
}

// Menu is two stops on from the main button of both the end screen and the pause screen.
for (const [game, title, tabs, actions] of [
  ['rogue', 'ICRogue', 1, ['left', 'up', 'wait']],
  ['smoke', 'Smoke Trouble', 3, ['left', 'fire', 'wait', 'wait']],
]) {
  const run = createRun({ game, seed: SEED });
  hear(['Tab', 'Tab'], 'Menu push button');
  hear(['Return'], 'Amulet of Yendor');
  hear([...Array(tabs).fill('Tab'), 'Return', 'Return'], title, 'Focus mode');
  for (const action of actions) hear([KEYS[action]], run.step(action));
  hear(['i'], run.look());
  hear(['Escape'], 'Resume push button', 'Paused');
}
hear([...Array(4).fill('Tab'), 'Return'], 'Assists push button', 'slider');
hear(['Escape'], 'Assists push button');

const { server, url } = await serve(process.env.DIST ?? 'dist');
const said = await overhear(`${url}site/?seed=${SEED}`, keys);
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
