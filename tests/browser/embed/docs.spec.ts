import { examples } from './support/examples.ts';
import { arcadeOn, expect, frames, play, test } from './support/host.ts';

const FRAME = examples('html').find((html) => html.startsWith('<iframe'));

for (const [i, html] of examples('html')
  .filter((it) => it !== FRAME)
  .entries()) {
  test(`example ${i + 1} of the element plays`, async ({ host, page }) => {
    await play(await host.open(html, { script: '' }));
    if (html.includes('<output>')) await expect(page.locator('output')).toHaveText('playing');
  });
}

test('the iframe example waits for the focus, posts its status and pauses out of view', async ({
  host,
  page,
  baseURL,
}) => {
  const frame = FRAME.replace('https://example.com/arcade/', baseURL).replace('smoke', 'rogue');
  await host.open(`<input autofocus>${frame}<div style="height: 3000px"></div>`, { script: '' });
  const arcade = arcadeOn(page.frameLocator('iframe'));
  await expect(arcade.button('Full screen')).toBeVisible();
  await page.keyboard.type('hello');
  await expect(page.locator('input')).toHaveValue('hello');
  await play(arcade);
  await expect(page.locator('output')).toHaveText('playing');
  await page.keyboard.press('ArrowDown');
  await frames(page);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.evaluate(() => scrollTo(0, 2000));
  await expect(page.locator('output')).toHaveText('paused');
});
