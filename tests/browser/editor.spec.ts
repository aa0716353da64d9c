import { readFileSync } from 'node:fs';
import { button, copied, expectAccessible, expectToFit, test } from '../site/pages.ts';
import { arcadeOn, expect } from './support/arcade.ts';

const SMALL = '@....\n.....\n...."';
const HOPELESS = ['game: smoke', 'time: 5', '.'.repeat(24), '.'.repeat(24), '.'.repeat(24)]
  .concat('...4................4...', Array(9).fill('.'.repeat(24)), '............@...........')
  .join('\n');

const textOn = (page) => page.getByRole('textbox', { name: 'Level text' });
const status = (page, hasText) => page.getByRole('status').filter({ hasText });
const cell = (page, row, column) =>
  page.getByRole('gridcell', { name: new RegExp(`row ${row}, column ${column}$`) });

async function edit(page, text = SMALL) {
  await page.goto('editor.html');
  await textOn(page).fill(text);
  return textOn(page);
}

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('a drag paints every cell that it crosses, and is undone as one', async ({ page }) => {
  const text = await edit(page);
  await cell(page, 2, 1).dragTo(cell(page, 2, 4));
  await expect(text).toHaveValue('@....\n####.\n...."');
  await button(page, 'Undo').click();
  await expect(text).toHaveValue(SMALL);
  await page.keyboard.press('Control+Shift+Z');
  await cell(page, 2, 2).click({ button: 'right' });
  await expect(text).toHaveValue('@....\n#.##.\n...."');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test('a finger paints, unless it is set to scroll', async ({ page, context }) => {
    const text = await edit(page);
    const points = [await middleOf(cell(page, 2, 1)), await middleOf(cell(page, 2, 3))];
    const device = await context.newCDPSession(page);
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [points[0]] });
    await device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [points[1]] });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(text).toHaveValue('@....\n###..\n...."');
    await page.getByRole('checkbox', { name: /scroll/ }).check();
    await cell(page, 1, 3).tap();
    await expect(text).toHaveValue('@....\n###..\n...."');
  });
});

test('the keyboard alone paints, resizes and plays, and painting is spoken', async ({ page }) => {
  const text = await edit(page);
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await press('Tab Tab ArrowDown Space');
  await expect(cell(page, 2, 1)).toBeFocused();
  await expect(cell(page, 2, 1)).toHaveAccessibleName('wall, row 2, column 1');
  await expect(page.locator('[aria-live]')).toHaveText('Painted: wall.');
  await press('Shift+ArrowRight Shift+ArrowRight Delete End @ Tab 6 Tab');
  await expect(text).toHaveValue('......\n##..@.\n....".');
  await press('Tab Enter');
  const arcade = arcadeOn(page);
  await expect(arcade.board).toBeFocused();
  await press('ArrowDown');
  await arcade.becomes('won');
  await button(page, 'Back to the editor').press('Enter');
  await expect(button(page, 'Play')).toBeFocused();
});

test('an error names its place, keeps the text, and can be painted away', async ({ page }) => {
  const text = await edit(page, 'title: Slip\n  @....\n  ..Z..\n  ...."');
  await expect(status(page, 'Line 3, column 5:')).toBeVisible();
  await expect(button(page, 'Play')).toBeDisabled();
  await expect(cell(page, 2, 3)).toHaveAttribute('aria-invalid', 'true');
  await button(page, 'Go to the error').click();
  expect(await text.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd))).toBe('Z');
  await cell(page, 2, 3).click();
  await expect(text).toHaveValue('title: Slip\n@....\n..#..\n...."');
  await expect(page.getByRole('img', { name: 'The level as it begins' })).toBeVisible();
  await expect(button(page, 'Play')).toBeEnabled();
});

test('the bot wins each game’s blank, and its run can be watched', async ({ page }) => {
  await page.goto('editor.html');
  for (const name of ['Smoke Trouble', 'ICRogue', 'Amulet of Yendor']) {
    await button(page, 'New level').click();
    await button(page.getByRole('group', { name }), 'Blank level').click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(name);
    await expect(button(page, 'Watch the win')).toBeHidden();
    await button(page, 'Check').click();
    await expect(status(page, 'can be won')).toBeVisible({ timeout: 60_000 });
  }
  await button(page, 'Watch the win').click();
  await arcadeOn(page).becomes('won');
});

test('a check can be cancelled, and no win is not called proof', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/worker-*.js', (route) => held.then(() => route.continue()));
  await edit(page, HOPELESS);
  await button(page, 'Check').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(status(page, 'cancelled')).toBeVisible();
  release();
  await button(page, 'Check').click();
  await expect(status(page, 'No win found. That is not proof')).toBeVisible({ timeout: 60_000 });
});

test('no draft is lost to a reload, a link, a file or another tab', async ({ page, context }) => {
  const text = await edit(page, `title: Mine\n${SMALL}`);
  await page.reload();
  await expect(text).toHaveValue(`title: Mine\n${SMALL}`);
  await page.goto(`editor.html#level=${encodeURIComponent('title: Linked\n@."')}`);
  await expect(text).toHaveValue(/Linked/);
  const buffer = Buffer.from('\ufefftitle: Filed\r\n@.."', 'utf16le');
  const choose = (buffer) =>
    page.locator('[type=file]').setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
  await choose(buffer);
  await expect(text).toHaveValue('title: Filed\n@.."');
  await choose(Buffer.alloc(100_000, '.'));
  await expect(status(page, 'too long')).toBeVisible();
  await edit(await context.newPage(), 'title: Other tab\n@"');
  await expect
    .poll(() => page.evaluate(() => localStorage['grid-arcade-editor/1']))
    .toContain('Other tab');
  await text.fill('title: Last\n@"');
  await page.reload();
  await button(page, 'New level').click();
  const earlier = page.getByRole('group', { name: 'Earlier drafts' }).getByRole('button');
  await expect(earlier).toHaveText([/Other tab/, /Linked/, /Mine/]);
  await earlier.last().click();
  await expect(text).toHaveValue(`title: Mine\n${SMALL}`);
});

test('it works, and says so, where storage and the clipboard are forbidden', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Forbidden', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
    Object.defineProperty(navigator, 'clipboard', { get });
  });
  await edit(page);
  await expect(page.getByRole('alert')).toContainText('not saving');
  await button(page, 'Copy link').click();
  await expect(page.getByRole('textbox', { name: 'Text to copy' })).toBeFocused();
  await expect(page.getByRole('textbox', { name: 'Text to copy' })).toHaveValue(/#level=/);
});

test('the link, the snippet and the file all hold the level', async ({ page, host }) => {
  const level = `title: </pre><b>Tom &amp; "Jerry"</b>\n${SMALL}`;
  await edit(page, level);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toBe(level);
  const link = await copied(page, 'Copy link');
  const snippet = await copied(page, 'Copy embed snippet');
  for (const url of [link, host.write(snippet)]) {
    await page.goto(url);
    await arcadeOn(page).call('start');
    expect((await arcadeOn(page).summary()).level).toBe(level);
  }
});

test('the player’s language holds on every page', async ({ page }) => {
  await edit(page, '....');
  await button(page, 'Français').click();
  await expect(status(page, 'Il n’y a pas de joueur')).toBeVisible();
  for (const name of ['Intégrer', 'Jeux']) {
    await page.getByRole('link', { name }).click();
    await expect(page.getByRole('button', { name: 'Réglages' })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  }
});

for (const [lang, fresh, play] of [
  ['en', 'New level', 'Play'],
  ['fr', 'Nouveau niveau', 'Jouer'],
]) {
  test(`it passes axe and fits every screen (${lang})`, async ({ page }) => {
    await page.goto(`editor.html?lang=${lang}`);
    await expect(page.locator('html')).toHaveAttribute('lang', lang);
    await button(page, fresh).click();
    await expectAccessible(page);
    await expectToFit(page);
    await page.getByRole('group', { name: 'ICRogue' }).getByRole('button').nth(1).click();
    await button(page, play).click();
    await expectToFit(page);
    await page.getByRole('dialog').getByRole('button').first().click();
    await page.getByRole('textbox').fill('game: rogue\n@..Z..\n...');
    await expectAccessible(page);
    await expectToFit(page);
  });
}
