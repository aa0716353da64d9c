// These tests run the kit's two examples and its tutorial, installed from the packed package.

import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { serve } from '../../scripts/serve.js';
import { arcadeOn, expect, play, test } from '../browser/embed/support/host.ts';
import { KEYS } from '../browser/support/arcade.ts';
import { axeViolations } from '../browser/support/axe.ts';
import { playFrozen } from '../browser/support/clock.ts';
import { COIN, sourceOf, tutorialCode } from '../kit/games.ts';
import { INSTALL, pack, run, write } from './support/project.ts';

const TSC = `node "${resolve('node_modules/@typescript/native/bin/tsc')}"`;
const WAYS = { north: 'up', south: 'down', west: 'left', east: 'right' };

let folder, examples, site;
test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'grid-arcade-'));
  examples = `${folder}/examples`;
  cpSync('examples', examples, {
    recursive: true,
    filter: (path) => !/node_modules|dist/.test(path),
  });
  run(examples, `${INSTALL} --no-save "${pack(`${folder}/package`).tarball}"`);
  run(examples, TSC);
  site = await serve(examples);
});

test.afterAll(() => {
  site.server.close();
  rmSync(folder, { recursive: true });
});

const printedBy = (file) =>
  stripVTControlCharacters(run(examples, `node ${file}`))
    .trim()
    .split('\n');

/** Presses a key, and returns what is spoken in answer. */
async function hear(arcade, key) {
  const region = arcade.element.locator('[aria-atomic]');
  const before = await region.textContent();
  await arcade.element.page().keyboard.press(key);
  await expect.poll(() => region.textContent(), { intervals: [20] }).not.toBe(before);
  return arcade.said();
}

async function playByEar(page, name) {
  await page.goto(`${site.url}${name}/`);
  const arcade = arcadeOn(page);
  await arcade.element.evaluate((it) => (it.seed = 'a'));
  await arcade.button('Play with a screen reader').click();
  await arcade.element
    .getByRole('dialog')
    .getByRole('button', { name: 'Play', exact: true })
    .click();
  await expect(arcade.board).toBeFocused();
  return arcade;
}

test('the rules are short, and pass checkGame', () => {
  const lines = (name) =>
    readFileSync(`examples/${name}/game.ts`, 'utf8').trim().split('\n').length;
  expect(lines('sokoban')).toBeLessThan(100);
  expect(lines('snake')).toBeLessThan(80);
  write(examples, {
    'levels.mjs': `import { addGame, createRun } from 'grid-arcade/core';
      import { checkGame } from 'grid-arcade/kit/testing';
      import snake from './dist/snake/game.js';
      import sokoban from './dist/sokoban/game.js';
      [snake, sokoban].forEach(checkGame);
      addGame(sokoban);
      const run = createRun({ game: 'sokoban' });
      for (let i = 0; i < 200 && run.summary.status !== 'won'; i++)
        run.summary.status === 'cleared' ? run.next() : run.step(...run.hint().actions);
      console.log(run.summary.status, run.summary.stage);`,
  });
  expect(printedBy('levels.mjs')).toEqual(['won 5']);
});

test('Sokoban is played by ear, with a move taken back', async ({ page, consoleProblems }) => {
  const arcade = await playByEar(page, 'sokoban');
  await expect
    .poll(arcade.said)
    .toBe('First push. Push every box onto a target. Box 2 east. Target 4 east. Open: east.');
  expect(await hear(arcade, 'ArrowUp')).toBe('Wall to the north.');
  await hear(arcade, 'ArrowRight');
  expect(await hear(arcade, 'ArrowRight')).toBe('Pushed box east. Box 1 east. Target 2 east.');
  expect(await hear(arcade, 'Shift+ArrowRight')).toBe('Box, 1 east.');
  await expect(arcade.board).toHaveAttribute('aria-braillelabel', 'box 1E target 2E 2');
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('ArrowRight');
  await arcade.button('Next level').click();
  await expect.poll(arcade.said).toMatch(/^Go round\. Box 1 west\./);
  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowLeft']) await hear(arcade, key);
  expect(await hear(arcade, 'ArrowDown')).toMatch(/^That box is stuck in a corner\./);
  expect(await hear(arcade, 'u')).toMatch(/^Rewound\. Box 1 south\./);
  expect(consoleProblems).toEqual([]);
});

test('Sokoban opens a long XSB file, and goes from level to level', async ({ page }) => {
  const levelOf = (_, i) =>
    `; ${i + 1}\r\n'Walk'\r\n\r\n ####\r\n##  ${'#'.repeat(2 + (i % 9))}\r\n#@$.#\r\n#####\r\n`;
  const text = `; Long walks\r\n\r\n${Array.from({ length: 160 }, levelOf).join('\r\n')}`;
  await page.goto(`${site.url}sokoban/`);
  const arcade = arcadeOn(page);
  await arcade.button('Open a run or level').click();
  await arcade.element
    .locator('[type=file]')
    .setInputFiles({ name: 'walks.xsb', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await expect(arcade.element.getByRole('heading', { name: 'Long walks' })).toBeVisible();
  await expect(arcade.button('160: Walk')).toBeVisible();
  await play(arcade);
  await page.keyboard.press('ArrowRight');
  await arcade.button('Next level').click();
  await expect.poll(arcade.summary).toMatchObject({ title: '2: Walk', status: 'playing' });
});

test('Snake runs by itself, turns at a key, and ends at a wall', async ({ page }) => {
  const arcade = await playFrozen(page, `${site.url}snake/`, async (_, url) => {
    await page.goto(url);
    return arcadeOn(page);
  });
  await play(arcade);
  await page.keyboard.press('ArrowUp');
  await page.clock.resume();
  await arcade.becomes('lost');
  expect((await arcade.player()).y).toBe(1);
  await expect(arcade.element.getByRole('dialog', { name: /Game over/ })).toContainText('wall');
});

test('Snake eats three apples from its speech alone', async ({ page }) => {
  const arcade = await playByEar(page, 'snake');
  await expect.poll(arcade.said).toContain('Apple');
  let said = await arcade.said();
  let heading = 'east';
  for (let steps = 0; steps < 80 && !said.includes('Score 30'); steps++) {
    const back = { north: 'south', south: 'north', west: 'east', east: 'west' }[heading];
    const waysIn = (pattern) => pattern.exec(said)?.[0].match(/north|south|west|east/g) ?? [];
    const wanted = [
      ...waysIn(/Only \w+/),
      ...waysIn(/Way round[^,.]*/),
      ...waysIn(/Apple[^.]*/),
      ...Object.keys(WAYS),
    ];
    heading = wanted.find((way) => way !== back && !waysIn(/Fatal[^.]*/).includes(way));
    said = await hear(arcade, KEYS[WAYS[heading]]);
  }
  expect(said).toContain('Crunch! Score 30.');
});

test('the tutorial plays from a file, and its check prints what it says', async ({
  page,
  consoleProblems,
}) => {
  const [[html], [game], [exportLine, check]] = ['html', 'js', 'mjs'].map(tutorialCode);
  const second = html.replace(/(?<=starts here\.\n).*(?=\/\/ The game ends)/s, () => game);
  write(examples, {
    'first.html': html,
    'second.html': second,
    'honey.mjs': game + exportLine,
    'check.mjs': check,
  });
  cpSync(`${examples}/node_modules/grid-arcade/dist/grid-arcade.js`, `${examples}/grid-arcade.js`);
  const arcade = arcadeOn(page);

  await page.goto(pathToFileURL(`${examples}/first.html`).href);
  await play(arcade);
  for (let i = 0; i < 4; i++) await page.keyboard.press('ArrowRight');
  await arcade.becomes('won');

  await page.goto(pathToFileURL(`${examples}/second.html`).href);
  await play(arcade);
  const board = arcade.element.locator('[part=board]');
  const { width, height } = await board.boundingBox();
  await board.click({ position: { x: (3.5 * width) / 9, y: (1.5 * height) / 6 } });
  await expect.poll(arcade.said).toContain('Got berry. Score 10.');

  const printed = [...check.matchAll(/\); \/\/ (.*)/g)].map(([, line]) => line);
  expect(printedBy('check.mjs')).toEqual(printed);
  expect(consoleProblems).toEqual([]);
});

test('the smallest game is typed and plays in every entry for a bundler', async ({
  host,
  page,
}) => {
  const { build } = await import('vite');
  for (const name of ['react', 'react-dom', 'scheduler', '@types/react', 'csstype'])
    cpSync(`node_modules/${name}`, `${examples}/node_modules/${name}`, {
      recursive: true,
      dereference: true,
    });
  const { compilerOptions } = JSON.parse(readFileSync('examples/tsconfig.json', 'utf8'));
  write(`${examples}/coin`, {
    'honey.ts': `import { defineGame } from 'grid-arcade/kit'; export default defineGame(${sourceOf(COIN)});`,
    'page.tsx': tutorialCode('tsx')[0],
    'tsconfig.json': JSON.stringify({
      compilerOptions: { ...compilerOptions, jsx: 'react-jsx', noEmit: true },
    }),
  });
  run(`${examples}/coin`, TSC);

  for (const entry of [
    'grid-arcade',
    'grid-arcade/react-lazy',
    'grid-arcade/element',
    'grid-arcade/lazy',
  ]) {
    // The element comes first, and the game after it.
    write(`${examples}/coin`, {
      'main.js': `import { addGame } from '${entry}'; import coin from './honey.ts'; addGame(coin);`,
    });
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'error',
      define: { 'process.env.NODE_ENV': '"production"' },
      build: {
        write: false,
        minify: false,
        lib: { entry: `${examples}/coin/main.js`, formats: ['es'], fileName: 'main' },
      },
    });
    for (const { fileName, code } of output) host.serve(`/${fileName}`, 'text/javascript', code);
    const script = `<script type="module" src="${output[0].fileName}"></script>`;
    const arcade = await host.open(
      '<grid-arcade game="coin" seed="a" storage="none"></grid-arcade>',
      { script },
    );
    await play(arcade);
    for (let i = 0; i < 7; i++) await page.keyboard.press('ArrowRight');
    await arcade.becomes('won');
  }
});
