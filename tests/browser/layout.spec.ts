import { expect, openSite, test } from './support/arcade.ts';
import { botRun } from './support/runs.ts';
import { tour } from './support/tour.ts';

test.describe.configure({ timeout: 180_000 });

/** Text or controls that stick out sideways, are cut off, or cannot be scrolled to. */
function overflows({ shadowRoot }) {
  const page = document.documentElement;
  const found =
    page.scrollWidth > innerWidth || page.scrollHeight > innerHeight ? ['the page'] : [];
  const frame = shadowRoot.querySelector('[part=frame]').getBoundingClientRect();
  const main = shadowRoot.querySelector('button[data-main]')?.getBoundingClientRect();
  if (main && (main.top < frame.top || main.bottom > frame.bottom)) found.push('the main button');
  for (const area of shadowRoot.querySelectorAll('[part=screen], [part=screen] :not(textarea)')) {
    const hasMore = area.scrollHeight - area.clientHeight - area.scrollTop > 12;
    const scrolls = hasMore && getComputedStyle(area).overflowY === 'auto';
    if (scrolls && getComputedStyle(area.parentElement, '::after').content === 'none')
      found.push('a sign of more');
  }
  const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    if (
      !parent.checkVisibility() ||
      parent.closest('.sr-only, textarea, [part=board], div[aria-hidden=true]')
    )
      continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    let canScroll = false;
    for (let box = parent; box && text.width > 0; box = box.parentElement) {
      const { overflowY } = getComputedStyle(box);
      if (overflowY === 'visible' && !box.matches('button, [role=dialog]')) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      canScroll ||= overflowY === 'auto';
      const isBeside = text.left < left - 1 || text.right > right + 1;
      if (isBeside || (!canScroll && (text.top < top - 2 || text.bottom > bottom + 2)))
        found.push(walker.currentNode.data);
    }
  }
  return found;
}

for (const [width, height, ...langs] of [
  [300, 250, 'en', 'fr'],
  [320, 568, 'en', 'fr'],
  [667, 331, 'fr'],
  [844, 390, 'en'],
  [1920, 1080, 'fr'],
]) {
  for (const lang of langs) {
    test.describe(() => {
      test.use({ viewport: { width, height }, hasTouch: width < 1000 });
      test(`nothing overflows at ${width} × ${height} in ${lang}`, async ({ page }) => {
        await page.emulateMedia({ reducedMotion: 'reduce' });
        await tour(page, { lang }, async (name, { element }) =>
          expect.poll(() => element.evaluate(overflows), name).toEqual([]),
        );
      });
    });
  }
}

test('nothing overflows at 320 px with text at 200%', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 800 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => (document.documentElement.style.fontSize = '200%')),
  );
  await tour(page, { lang: 'fr' }, async (name, { element }) => {
    await expect(element.locator('[data-theme]')).toHaveCSS('font-size', '32px');
    expect(await element.evaluate(overflows), name).toEqual([]);
  });
});

test.describe('in a French browser', () => {
  test.use({ locale: 'fr-CA' });

  test('the arcade speaks French and says so, until the player switches', async ({ page }) => {
    const arcade = await openSite(page, { level: '@."' });
    await page.keyboard.press('Enter');
    await page.keyboard.press('ArrowRight');
    expect(await arcade.said()).toBe('Amulette, 1 à l’est.');
    await expect(arcade.element.locator('[lang=fr] [aria-atomic]')).toBeAttached();
    await page.keyboard.press('Escape');
    await arcade.button('Réglages').click();
    await arcade.element.getByRole('radio', { name: 'English' }).check();
    await expect(arcade.element.locator('[lang=en] [aria-atomic]')).toBeAttached();
    await page.reload();
    await expect(arcade.button('New game')).toBeVisible();
  });
});

for (const [width, height] of [
  [320, 568],
  [667, 331],
]) {
  test(`the board keeps its size as gauges come and go, at ${width} × ${height}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const replay = botRun('inferno', 'gauges', 500).export();
    const arcade = await openSite(page, { replay, lang: 'fr' });
    const slider = arcade.element.getByRole('slider');
    await slider.waitFor();
    await page.keyboard.press('Space');
    const [boxes, readings] = [new Set(), new Set()];
    for (let tick = 0; tick < 3600; tick += 300) {
      await slider.fill(`${tick}`);
      boxes.add(JSON.stringify(await arcade.element.locator('[part=board]').boundingBox()));
      readings.add(await arcade.element.locator('[part=hud] b').count());
    }
    expect(readings.size).toBeGreaterThan(1);
    expect([...boxes]).toHaveLength(1);
  });
}
