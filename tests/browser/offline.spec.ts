import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from '../support/dist.ts';
import { button, test } from './support/site-pages.ts';
import { arcadeOn, expect } from './support/arcade.ts';
import { watchScripts } from './support/scripts.ts';

test.use({ serviceWorkers: 'allow', reducedMotion: 'reduce' });

/** Puts the site on a sub-path, and visits it once. */
async function visit(page, host, address = '') {
  const site = { folder: join(host.folder, 'some/where'), url: `${host.url}some/where/` };
  cpSync(join(DIST, 'site'), site.folder, { recursive: true });
  await page.goto(site.url + address);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  return site;
}

/** Turns a copy of the site into another release, in which no file of the old one is left. */
function release(folder) {
  const assets = readdirSync(join(folder, 'assets'));
  const pages = readdirSync(folder).filter((name) => /\.html$|^sw\.js$/.test(name));
  for (const file of [...pages, ...assets.map((name) => `assets/${name}`)]) {
    const text = assets
      .reduce(
        (it, name) => it.replaceAll(name, `next-${name}`),
        readFileSync(join(folder, file), 'utf8'),
      )
      .replace('<h1>Grid Arcade', '<h1>Next')
      .replace(/(revision"?:["`])/g, '$1next');
    writeFileSync(join(folder, file), text);
  }
  for (const name of assets)
    renameSync(join(folder, 'assets', name), join(folder, 'assets', `next-${name}`));
}

async function expectCheckToWork(page) {
  await button(page, 'Check').click();
  await expect(button(page, 'Watch the win')).toBeVisible({ timeout: 30_000 });
}

/** Checks that the manifest keeps to the sub-path, and that its pictures and shortcuts load. */
async function expectManifestToWork(page, url) {
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest, data } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: url, scope: url });
  const { icons, display, screenshots, shortcuts } = JSON.parse(data);
  expect(display).toBe('standalone');
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  expect(new Set(screenshots.map((it) => it.form_factor))).toEqual(new Set(['wide', 'narrow']));
  expect(shortcuts.map(({ name }) => name)).toContain('Descent');
  for (const it of [...icons, ...screenshots, ...shortcuts])
    expect((await page.request.get(url + (it.src ?? it.url))).ok()).toBe(true);
}

test('one visit installs the site and spares another app’s cache, and every page then works offline', async ({
  page,
  host,
}) => {
  const theirs = `workbox-precache-v2-${host.url}some/where/blog/`;
  await page.goto(host.write(''));
  await page.evaluate((name) => caches.open(name), theirs);
  const { url } = await visit(page, host);
  expect(await page.evaluate(() => caches.keys())).toContain(theirs);
  await expectManifestToWork(page, url);

  host.stop();
  await page.goto(`${url}smoke.html?seed=7&unknown=1`);
  await expect(page).toHaveTitle('Smoke Trouble · Grid Arcade');
  await arcadeOn(page).button('Play').click();
  await arcadeOn(page).becomes('playing');
  await page.goto(`${url}editor.html?lang=en`);
  await expectCheckToWork(page);
  await page.getByRole('link', { name: 'Embed' }).click();
  await expect(arcadeOn(page).button('ICRogue')).toBeVisible();
});

test('a new release waits for the player, who takes it and keeps the run', async ({
  page,
  host,
  context,
}) => {
  const { url, folder } = await visit(page, host, 'amulet.html?seed=1');
  const arcade = arcadeOn(page);
  await arcade.call('start');
  await arcade.board.press('ArrowDown');
  await arcade.board.press('ArrowUp');
  const run = await arcade.call('exportRun');
  release(folder);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const isWaiting = () =>
    page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);
  await expect.poll(isWaiting, { timeout: 30_000 }).toBe(true);
  expect(await arcade.status()).toBe('playing');
  await expect(button(page, 'Update')).toBeHidden();

  // The old editor and its worker are no longer on the server.
  const other = await context.newPage();
  await other.goto(`${url}editor.html`);
  await expectCheckToWork(other);

  await other.goto(`${url}amulet.html?seed=1&storage=none`);
  await arcadeOn(other).button('Play').click();
  for (const key of ['ArrowDown', 'ArrowUp', 'Escape']) await other.keyboard.press(key);
  await button(other, 'Update').click();
  await expect(other.getByText('This run is not saved')).toBeVisible();
  expect(await isWaiting()).toBe(true);

  await page.bringToFront();
  await arcade.call('pause');
  await expect(page.getByRole('status').filter({ hasText: 'A new release' })).toBeVisible();
  await button(page, 'Update').press('Enter');
  await expect(page.locator('h1').first()).toHaveText('Next');
  await arcade.becomes('paused');
  expect(await arcade.call('exportRun')).toBe(run);
  await expect(arcade.button('Resume')).toBeFocused();
  await expect(button(page, 'Update')).toBeHidden();
  expect(await arcadeOn(other).status()).toBe('paused');
});

test('a framed copy and the widget install nothing', async ({ page, host }) => {
  cpSync(join(DIST, 'site'), join(host.folder, 'site'), { recursive: true });
  await page.addInitScript(() => {
    navigator.serviceWorker.register = async () => void (top.hasRegistered = true);
  });
  const widget = '<script src="site/grid-arcade.js"></script><grid-arcade></grid-arcade>';
  await page.goto(host.write(`${widget}<iframe src="site/" height="500"></iframe>`));
  for (const within of [page, page.frameLocator('iframe')]) {
    await expect(arcadeOn(within).button('ICRogue')).toBeVisible();
    await expect(within.locator('link[rel=manifest]')).toHaveCount(0);
  }
  expect(await page.evaluate(() => window.hasRegistered)).toBeUndefined();
});

test('the main page runs nothing of the editor', async ({ page }) => {
  const scripts = watchScripts(page);
  await page.goto('./');
  await page.getByRole('button', { name: 'Settings' }).waitFor();
  expect(scripts()).toContain('arcade-status');
  expect(scripts()).not.toContain('Earlier drafts');
});
