import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { CARDS } from '../../../src/games/index.ts';
import { expectSize } from '../../support/size.ts';
import { DIST } from '../../support/dist.ts';
import { CORRIDOR, expect, frames, play, playAMove, test } from './support/host.ts';

const FAR = '<svg width="1" height="3000" display="block"></svg>';

/** Returns the gzipped size of the scripts among some addresses. */
const weightOf = (urls) =>
  urls
    .filter((url) => url.endsWith('.js'))
    .reduce((sum, url) => sum + gzipSync(readFileSync(DIST + new URL(url).pathname)).length, 0);

/**
 * Returns a function that measures the gzipped size of the scripts that the page has fetched so
 * far.
 */
function weigh(page) {
  const urls = [];
  page.on('request', (it) => urls.push(it.url()));
  return () => weightOf(urls);
}

test('it fetches under 5 kB until it nears the view, and nothing moves when it does', async ({
  host,
  page,
}) => {
  const bytes = weigh(page);
  const arcade = await host.open(`${FAR}<grid-arcade level='${CORRIDOR}'></grid-arcade><hr>`, {
    script: host.lazy(),
    headers: { 'content-security-policy': "default-src 'none'; script-src 'self'" },
  });
  await frames(page);
  expect(bytes()).toBeLessThanOrEqual(5000);
  const after = () => page.locator('hr').evaluate((it) => it.offsetTop);
  const before = await after();
  await page.evaluate(() => scrollTo(0, 3000 - innerHeight - 200));
  await playAMove(arcade);
  expect(await after()).toBe(before);
});

for (const card of CARDS) {
  const most = card.id === 'amulet' ? 120_000 : 165_000;
  test(`${card.id} plays on at most ${most} bytes`, async ({ host, page }) => {
    const html = `<grid-arcade game="${card.id}"></grid-arcade>`;
    const arcade = await host.open(html, { script: host.lazy() });
    // The music and the like are fetched just after play begins, so the page notes what came before.
    await page.evaluate(() =>
      addEventListener('arcade-start', () => {
        window.fetched = performance.getEntriesByType('resource').map(({ name }) => name);
      }),
    );
    await play(arcade);
    const bytes = weightOf(await page.evaluate(() => window.fetched));
    expect(bytes).toBeGreaterThan(most / 2);
    expectSize(card.id, bytes, most);
  });
}

test('a run ends and goes on if the full end screen cannot be downloaded', async ({
  host,
  page,
}) => {
  await page.route('**/lazy/late-*', (route) => route.abort());
  const arcade = await host.open(`<grid-arcade level='@"'></grid-arcade>`, { script: host.lazy() });
  await play(arcade);
  await page.keyboard.press('ArrowRight');
  const buttons = arcade.element.getByRole('dialog').getByRole('button');
  await expect(buttons).toHaveText(['Play again', 'Menu']);
  await page.keyboard.press('Enter');
  await arcade.becomes('playing');
  // The browser reports the failed request, and the arcade has nothing to add.
  expect(host.consoleProblems.splice(0).join()).not.toContain('grid-arcade:');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a run is played, paused and saved with nothing downloaded after its start screen', async ({
    host,
    page,
  }) => {
    const touchCode = page.waitForResponse('**/lazy/TouchControls-*');
    const arcade = await host.open('<grid-arcade game="smoke" mode="step"></grid-arcade>', {
      script: host.lazy(),
    });
    await (await touchCode).finished();
    await arcade.button('Play').waitFor();
    await page.route('**/lazy/*', (route) => route.abort());
    await arcade.call('start');
    await arcade.button('Wait').tap();
    await arcade.button('Pause').tap();
    await arcade.becomes('paused');
    expect(await arcade.element.evaluate((it) => [it.hasSave, it.summary.ticks > 0])).toEqual([
      true,
      true,
    ]);
    expect(host.consoleProblems.splice(0).join()).not.toContain('grid-arcade:');
  });
});

test('the code for scanning and Speak aloud is not sent to a player who uses neither', async ({
  host,
  page,
}) => {
  const isTheirs = (name) => /Scanning|SpeakAloud/.test(name);
  expect(readdirSync(`${DIST}/lazy`).filter(isTheirs)).toHaveLength(2);
  const fetched = [];
  page.on('request', (it) => fetched.push(it.url()));
  const html = `<grid-arcade level='${CORRIDOR}'></grid-arcade>`;
  await playAMove(await host.open(html, { script: host.lazy() }));
  expect(fetched.filter(isTheirs)).toEqual([]);
});

test('a panel comes when it is opened, and takes the focus', async ({ host, page }) => {
  const arcade = await host.open('<grid-arcade game="smoke"></grid-arcade>', {
    script: host.lazy(),
  });
  await arcade.button('Settings').press('Enter');
  await expect(
    arcade.element.getByRole('dialog', { name: 'Settings' }).locator(':focus'),
  ).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(arcade.button('Settings')).toBeFocused();
});

test('calls made before it is ready are kept, in order', async ({ host }) => {
  const arcade = await host.open(`${FAR}<grid-arcade></grid-arcade>`, { script: host.lazy() });
  const heard = await arcade.element.evaluate(
    (it) =>
      new Promise((done) => {
        const events = [];
        for (const type of ['ready', 'start'])
          it.addEventListener(`arcade-${type}`, () => events.push(type));
        it.addEventListener('arcade-status', () => it.status === 'paused' && done(events));
        it.game = 'rogue';
        it.start();
        it.pause();
        it.focus();
      }),
  );
  expect(heard).toEqual(['ready', 'start']);
  await expect(arcade.button('Resume')).toBeFocused();
});

test('a failed download is told to the visitor and the host', async ({ host, page }) => {
  await page.route('**/lazy/arcade-*', (route) => route.abort());
  const listen = `<output></output><script>addEventListener('arcade-error',
    ({ detail }) => (document.querySelector('output').value = detail.code))</script>`;
  const arcade = await host.open(`${listen}<grid-arcade></grid-arcade>`, {
    script: host.lazy(),
    lang: 'fr',
  });
  await expect(arcade.element.getByRole('alert')).toContainText('téléchargé');
  await expect(arcade.button('Réessayer')).toBeVisible();
  await expect(page.locator('output')).toHaveText('download');
  expect(host.consoleProblems.splice(0).join()).toContain('grid-arcade:');
});

test('while the arcade is slow to come it says so, and keeps the focus', async ({ host, page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/lazy/arcade-*', (route) => held.then(() => route.continue()));
  const arcade = await host.open(`${FAR}<grid-arcade game="amulet"></grid-arcade>`, {
    script: host.lazy(),
  });
  await page.keyboard.press('Tab');
  await expect(arcade.element.getByRole('status')).toHaveText('Loading…');
  await expect(arcade.element.getByRole('status')).toBeFocused();
  release();
  await expect(arcade.button('Play')).toBeFocused();
});

for (const scroller of ['html', 'main']) {
  test(`it loads 400 px ahead when ${scroller} scrolls, and no sooner`, async ({ host, page }) => {
    const style = scroller === 'main' ? 'height: 500px; overflow: auto' : '';
    const arcade = await host.open(
      `<main style="${style}">${FAR}<grid-arcade game="amulet"></grid-arcade></main>`,
      { script: host.lazy() },
    );
    const scrollWithin = (gap) =>
      page
        .locator(scroller)
        .evaluate((it, gap) => it.scrollTo(0, 3000 - it.clientHeight - gap), gap);
    await scrollWithin(500);
    await frames(page);
    await expect(arcade.button('Load the game')).toBeAttached();
    await scrollWithin(300);
    await expect(arcade.button('Play')).toBeAttached();
  });
}

test('the code for gamepads comes once there is one', async ({ host, page }) => {
  const arcade = await host.open(`<grid-arcade level='${CORRIDOR}'></grid-arcade>`, {
    script: host.lazy(),
  });
  await arcade.button('Play').focus();
  await page.evaluate(() => {
    // This pad's A button goes down and up by itself.
    const buttons = () => [{ pressed: performance.now() % 200 < 100 }, { pressed: false }];
    navigator.getGamepads = () => [
      { index: 0, connected: true, mapping: 'standard', axes: [0, 0], buttons: buttons() },
    ];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await arcade.becomes('playing');
});
