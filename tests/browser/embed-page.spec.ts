import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { DIST } from '../support/dist.ts';
import {
  copied,
  costlyPack,
  expectAccessible,
  expectToFit,
  pasteOver,
  test,
} from './support/site-pages.ts';
import { arcadeOn, expect } from './support/arcade.ts';

test.use({ reducedMotion: 'reduce' });

const packField = (page) =>
  page.getByRole('textbox', { name: /pack of levels|recueil de niveaux/ });

const TITLE = 'Thé & <b>"{co}"</b>';

async function choose(page) {
  await page.goto('embed.html');
  for (const name of ['Amulet of Yendor', 'ASCII', 'Français'])
    await page.getByRole('radio', { name }).press('Space');
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  await field('Title').fill(TITLE);
  await field('Accent colour').fill('#333');
  await expect(page.getByRole('status').filter({ hasText: 'too low' })).toBeVisible();
  await field('Accent colour').fill('#fc0');
  await page.locator('summary', { hasText: 'Amulet' }).click();
  await field('French name').fill("un éclair d'été");
  await page.reload();
}

/** Checks that the arcade has the words, the colour and the skin that `choose` gave it. */
async function expectBranded(page) {
  const arcade = arcadeOn(page);
  const title = arcade.element.getByRole('heading', { name: TITLE });
  await expect(title).toHaveCSS('color', 'rgb(255, 204, 0)');
  await expect(arcade.element.getByText('Atteignez l’éclair d’été')).toBeVisible();
}

/** Checks that the arcade shows what `choose` chose, and that a key moves the player. */
async function expectChosen(page, within = page) {
  const arcade = arcadeOn(within);
  await expect(arcade.element.locator('[data-theme=ascii][lang=fr]')).toBeVisible();
  await arcade.button('Jouer').click();
  await expect(arcade.board).toBeFocused();
  await page.keyboard.press((await arcade.player()).y > 0 ? 'ArrowUp' : 'ArrowDown');
  await expect.poll(arcade.summary).toMatchObject({ game: 'amulet', ticks: 1 });
}

test('the preview and each snippet get the other options, which outlast a reload and the editor', async ({
  page,
}) => {
  await page.goto('embed.html?lang=fr');
  for (const name of ['Smoke Trouble', 'ICRogue', 'Partager'])
    await page.getByRole('checkbox', { name, exact: true }).press('Space');
  for (const name of ['Joue tout seul', 'Faits'])
    await page.getByRole('radio', { name }).press('Space');
  const options = { games: 'smoke rogue', hide: 'share', guidance: 'facts' };
  for (const [name, value] of Object.entries({ ...options, preview: '' }))
    await expect(page.locator('grid-arcade')).toHaveAttribute(name, value);
  const attributes = 'games="smoke rogue" hide="share" guidance="facts" preview';
  await expect(page.locator('code')).toContainText([attributes, attributes, 'lang=fr']);

  await packField(page).fill('#@"#');
  await page.reload();
  await page.getByRole('link', { name: 'Éditeur de niveaux' }).click();
  await page.getByRole('link', { name: 'Intégrer' }).click();
  await expect(packField(page)).toHaveValue('#@"#');
  await packField(page).clear();
  await expect(page.locator('code').first()).toContainText(attributes);
});

test('a pack keeps its own games, and cannot be copied while it is broken or unread', async ({
  page,
}) => {
  await page.goto('embed.html');
  const field = packField(page);
  const copyButtons = page.getByRole('button', { name: /^Copy the/, disabled: false });
  await page.getByRole('radio', { name: 'Descent' }).press('Space');
  await field.fill('@.."\n---\ngame: descent\n@..>');
  const pack = 'pack: \n\n@.."\n\n---\n\ngame: descent\n@..>';
  await expect(page.locator('grid-arcade')).toHaveAttribute('pack', pack);
  await expect(page.locator('grid-arcade')).not.toHaveAttribute('game');
  await expect(page.locator('code')).toContainText(Array(3).fill('pack='));
  await expect(page.locator('code').filter({ hasText: 'game=' })).toHaveCount(0);

  await field.fill('@.."\n---\n@.Z"');
  await expect(field).toHaveAccessibleDescription(/Level 2, line 3, column 3/);
  await expect(page.getByRole('status').filter({ hasText: 'Level 2' })).toBeInViewport();
  await expect(copyButtons).toHaveCount(0);

  await pasteOver(field, costlyPack());
  await expect(page.getByRole('progressbar', { name: /Reading/ })).toHaveAttribute('max', '100');
  await expect(copyButtons).toHaveCount(0);
  await field.clear();
  await expect(copyButtons).toHaveCount(3);
  await expect(page.getByRole('radio', { name: 'Descent' })).toBeChecked();
});

test('the preview follows the choices, and the script tag and the iframe work as copied', async ({
  page,
  host,
}) => {
  await choose(page);
  await expectBranded(page);
  await expect(page.getByRole('region', { name: 'Iframe' })).toContainText('cannot carry');
  await expectChosen(page);
  const script = await copied(page, 'Copy the script tag');
  const frame = await copied(page, 'Copy the iframe');
  // A screen reader skips a status that has not changed, so a second press has to change it.
  const copyFrame = page.getByRole('button', { name: 'Copy the iframe' });
  const said = () => copyFrame.locator('..').getByRole('status').textContent();
  const first = await said();
  await copyFrame.press('Enter');
  await expect.poll(said).not.toBe(first);
  await page.goto(host.write(script));
  await expectBranded(page);
  await expectChosen(page);
  for (const html of [frame, frame.replace(/sandbox=".*"/, 'sandbox="allow-scripts"')]) {
    await page.goto(host.write(html));
    await expectChosen(page, page.frameLocator('iframe'));
  }
});

test('the React component works as copied', async ({ page, host }) => {
  await choose(page);
  const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
  await expect(page.getByRole('region', { name: 'React' })).toContainText(
    `/${name}-${version}.tgz`,
  );
  writeFileSync(join(host.folder, 'Game.jsx'), await copied(page, 'Copy the component'));
  const url = host.write(`<div id="app"></div><script type="module">
    import { createElement } from 'react';
    import { createRoot } from 'react-dom/client';
    import Game from './Game.jsx';
    createRoot(document.getElementById('app')).render(createElement(Game));
  </script>`);
  await build({
    root: host.folder,
    base: './',
    configFile: false,
    logLevel: 'error',
    resolve: {
      alias: {
        'grid-arcade': resolve(DIST, 'index.js'),
        react: resolve('node_modules/react'),
        'react-dom': resolve('node_modules/react-dom'),
      },
    },
  });
  await page.goto(`${url}dist/`);
  await expectBranded(page);
  await expectChosen(page);
});

test('it passes axe, and fits every screen in both languages', async ({ page }) => {
  await page.goto('embed.html');
  await expect(arcadeOn(page).button('ICRogue')).toBeVisible();
  await page.locator('summary', { hasText: 'Amulet' }).click();
  await expectAccessible(page);
  await expectToFit(page);
  await page.getByRole('banner').getByRole('button', { name: 'Français' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await expectToFit(page);
});
