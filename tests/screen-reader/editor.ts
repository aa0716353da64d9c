import assert from 'node:assert/strict';
import { serve } from '../../scripts/serve.js';
import { DIST } from '../support/dist.ts';
import { IDLE_KEY, listenWithOrca } from './orca.ts';

const LEVEL = '@....\n.....\n...."';
const tabs = (count) => Array(count).fill('Tab');

const keys = [
  // Orca reads a new page aloud and moves as it does, so these keys go to the top, then to the
  // second button.
  ...[IDLE_KEY, IDLE_KEY, IDLE_KEY, 'ctrl+Home', 'b', 'b', ...tabs(5), IDLE_KEY],
  ...['Down', 'Right', 'space', 'Right', 'space', 'space'],
  ...[...tabs(6), 'ctrl+End', 'z', IDLE_KEY, 'z', 'z', IDLE_KEY],
];

/** This lists what Orca has to say once the grid is reached, and how many times. */
const EXPECTED = [
  ['player, row 1, column 1', 1],
  // Orca says "floor" once for each move, and does not read the rest of the row on entering the
  // grid.
  ['floor', 3],
  ['row 2', 1],
  ['column 2', 1],
  ['Painted: wall', 3],
  ['is not a glyph', 1],
];

const { server, url } = await serve(DIST);
const said = await listenWithOrca(
  `${url}site/editor.html#level=${encodeURIComponent(LEVEL)}`,
  keys,
);
server.close();

console.log(said.map((line) => `  Orca: ${line}`).join('\n'));
const start = said.findLastIndex((line) => line.includes('Level grid'));
assert.ok(start >= 0, 'Orca did not reach the grid');
const transcript = said.slice(start).join('\n');
for (const [words, times] of EXPECTED) {
  const count = transcript.split(words).length - 1;
  assert.equal(count, times, `Orca said ${words} ${count} times, not ${times}`);
}
console.log(`${EXPECTED.length} passed, 0 failed`);
