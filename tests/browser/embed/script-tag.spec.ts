import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { DIST } from '../../support/dist.ts';
import { AMULET, arcadeOn, CORRIDOR, expect, playAMove, SCRIPT, test } from './support/host.ts';

test.use({ hasMusic: true });

test('a plain script works from a page on disk', async ({ page, consoleProblems }, {
  outputDir,
}) => {
  mkdirSync(outputDir, { recursive: true });
  copyFileSync(`${DIST}/grid-arcade.js`, `${outputDir}/grid-arcade.js`);
  writeFileSync(`${outputDir}/index.html`, SCRIPT + AMULET);
  await page.goto(pathToFileURL(`${outputDir}/index.html`).href);
  await playAMove(arcadeOn(page));
  expect(consoleProblems).toEqual([]);
});

const MODULE = '<script type="module" src="grid-arcade.js"></script>';
for (const [name, script] of Object.entries({
  'as a module': MODULE,
  'when loaded more than once': SCRIPT + SCRIPT + MODULE,
})) {
  test(`the script works ${name}`, async ({ host }) => {
    await playAMove(await host.open(AMULET, { script }));
  });
}

test('a late script takes up the properties set before it, and adds no global', async ({
  host,
  page,
}) => {
  const arcade = await host.open('<grid-arcade></grid-arcade>', { script: '' });
  await arcade.element.evaluate(
    (it, level) => void Object.assign(it, { level, seed: 7 }),
    CORRIDOR,
  );
  const globals = () =>
    page.evaluate(() => ({
      names: Object.getOwnPropertyNames(window),
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      variables: [...document.documentElement.computedStyleMap().keys()].filter((it) =>
        it.startsWith('--'),
      ),
    }));
  const before = await globals();
  await page.addScriptTag({ url: 'grid-arcade.js' });
  await playAMove(arcade);
  expect(await arcade.summary()).toMatchObject({ seed: '7' });
  // These two documented properties are registered, so that a relative `url()` works in them.
  const variables = ['--arcade-player-image', '--arcade-prize-image'];
  expect(await globals()).toEqual({ ...before, variables });
  await arcade.element.evaluate((it) => (it.game = 'smoke'));
  await expect(arcade.element).toHaveAttribute('game', 'smoke');
});

test('accents survive on a page that is not UTF-8', async ({ host, page }) => {
  const arcade = await host.open('<grid-arcade game="smoke"></grid-arcade>', {
    lang: 'fr',
    charset: 'windows-1252',
  });
  expect(await page.evaluate(() => document.characterSet)).toBe('windows-1252');
  await expect(arcade.button('Réglages')).toBeVisible();
});

test('it runs under a strict policy with Trusted Types, and leaves the page alone', async ({
  host,
  page,
}) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener(
      'securitypolicyviolation',
      (it) => window.violations.push(it.violatedDirective),
      true,
    );
  });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const policy =
    "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'";
  const arcade = await host.open('<grid-arcade></grid-arcade>', {
    headers: { 'content-security-policy': policy },
  });
  const state = () =>
    page.evaluate(() => [location.href, document.title, history.length, document.cookie]);
  const before = await state();
  for (const game of ['amulet', 'rogue', 'smoke']) {
    await arcade.element.evaluate((it, id) => (it.game = id), game);
    await arcade.button('Play').click();
    await expect(arcade.board).toBeFocused();
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Escape');
    await expect(arcade.button('Resume')).toHaveCSS('border-top-width', '2px');
  }
  await arcade.button('Share').click();
  const download = page.waitForEvent('download');
  await arcade.button('Download the run').click();
  await download;
  expect(await page.evaluate(() => window.violations)).toEqual([]);
  expect(requests).toEqual([`${host.url}/`, `${host.url}/grid-arcade.js`]);
  expect(await state()).toEqual(before);
});
