import assert from 'node:assert/strict';
import { serve } from '../../scripts/serve.js';
import { createRun } from '../../src/embed/core.ts';
import { GAMES } from '../../src/games/all.ts';
import { listener } from '../../scripts/bots/amulet/index.ts';
import { DIST } from '../support/dist.ts';
import { IDLE_KEY, listenWithOrca } from './orca.ts';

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
/** Orca has to say these things in this order. Other things may come between them. */
const expected = [];

/** Adds keys to press, and the words that Orca has to say after them. */
function addStep(presses, ...words) {
  keys.push(...presses);
  expected.push(...words);
}

let saves = 0;

/**
 * Returns the Tabs that lead from the menu's main button to a game's card. Each game played so far
 * has left a save: the menu shows two, and then one button for the rest.
 */
function tabsTo(game) {
  const buttons = Math.min(saves++, 3);
  const cards = GAMES.toSorted((a, b) => !a.isClassic - !b.isClassic);
  return Array(buttons + cards.findIndex(({ id }) => id === game)).fill('Tab');
}

// Orca reads a new page aloud and moves as it does, so these keys go to the top, then to the first
// button.
addStep([IDLE_KEY, 'ctrl+Home', 'b'], 'Play with a screen reader');
addStep(
  ['Return'],
  'Lesson: Amulet of Yendor',
  'turns on step mode and the sound cues',
  'The arrows move',
);
addStep(['Return', IDLE_KEY], 'Focus mode', 'Take a step east', '(1/9)');
addStep(['Right', IDLE_KEY], 'Amulet, 9 east', 'Walk north', '(2/9)');
addStep(['Escape'], 'Resume push button');
addStep(['Tab', 'Tab', 'Return'], 'Menu push button', 'Amulet of Yendor', 'Reach the amulet');
addStep(['Return'], 'Play push button');
addStep(['Return'], 'Amulet of Yendor', 'Focus mode');
const amulet = createRun({ game: 'amulet', seed: SEED });
addStep(['i', 'r'], amulet.look(), amulet.look());
const choose = listener();
for (let words = amulet.look(); amulet.summary.status === 'playing';) {
  const action = choose(words, amulet.look);
  words = amulet.step(action);
  addStep([KEYS[action]], words.replace(/!.*/, '!'));
}
// The win is announced before the button that has the focus.
addStep([IDLE_KEY], 'Play again push button');

// Menu is two stops on from the main button of both the end screen and the pause screen.
for (const [game, title, actions] of [
  ['descent', 'Descent', ['wait']],
  ['expedition', 'Expedition', ['up', 'wait']],
  ['nightshift', 'Night Shift', ['left', 'fire']],
  ['rogue', 'ICRogue', ['left', 'up', 'wait']],
  ['smoke', 'Smoke Trouble', ['left', 'fire', 'wait']],
]) {
  const run = createRun({ game, seed: SEED });
  addStep(['Tab', 'Tab'], 'Menu push button');
  addStep(['Return', ...tabsTo(game), 'Return', 'Return'], title, 'Focus mode');
  for (const action of actions) addStep([KEYS[action]], run.step(action));
  addStep(['i'], run.look());
  if (game === 'rogue') {
    addStep(['h'], run.hint().text);
    addStep(['shift+Up'], '1 north');
    addStep(['5'], 'Map');
    addStep(['5'], 'Board');
    addStep(['t'], 'Door', 'push button');
    addStep(['Escape'], 'Focus mode');
    addStep(['b'], 'Board as text');
    // Orca counts a row's repeated glyphs.
    addStep(['Down'], '7 number characters');
    addStep(['Escape'], 'ICRogue');
  }
  addStep(['Escape'], 'Resume push button', 'Paused');
}
addStep([...Array(4).fill('Tab'), 'Return'], 'Assists push button', 'slider');
addStep(['Escape'], 'Assists push button');

const { server, url } = await serve(DIST);
const said = await listenWithOrca(`${url}site/?seed=${SEED}`, keys);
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
