import { languageOf } from '../../support/words.ts';
import { expect, openSite } from './arcade.ts';
import { botRun } from './runs.ts';

/** Loses five lives to the clock in a few steps. */
const HOPELESS = 'game: smoke\ntime: 5\n';

/** Goes through every screen of the arcade, and calls `visit` with its name on each. */
export async function tour(page, options, visit) {
  const say = languageOf(options.lang).say;
  const press = (key) => page.keyboard.press(key);
  let arcade;
  const open = async (more) => {
    await page.goto('about:blank');
    arcade = await openSite(page, { ...options, ...more });
  };
  const click = (name) => arcade.button(name).click();
  const dialog = async (name) => {
    await expect(arcade.element.getByRole('dialog')).toBeVisible();
    await visit(name, arcade);
  };
  const panel = async (name, inside = async () => {}) => {
    await click(say.panels[name]);
    await expect(arcade.element.getByRole('dialog', { name: say.panels[name] })).toBeVisible();
    await visit(name, arcade);
    await inside();
    await click(say.back);
  };
  const play = async (name) => {
    await click(say.play);
    await expect(arcade.board).toBeFocused();
    await visit(name, arcade);
  };

  await open({
    level: 'title: A very long title for a small level\n.@."',
    seed: 'a rather long seed to show',
  });
  await visit('start of a level', arcade);
  await play('Amulet');
  await press('d');
  await press('Escape');
  await dialog('pause');
  await panel('log');
  await panel('braille');
  await click(say.restart);
  await dialog('restart');
  await click(say.cancel);
  if (options.theme === 'ascii') await panel('transcript');
  await click(say.menu);
  await click(say.newGame);
  await dialog('confirm');
  await click(say.newGame);
  await press('d');
  await press('d');
  await dialog('won');
  await panel('share');
  await panel('scores');

  await page.evaluate(() => localStorage.setItem('grid-arcade/default/save/broken', '{'));
  await open({});
  await visit('menu', arcade);
  await panel('data', () => panel('saves'));
  await panel('open');
  await panel('settings', async () => {
    await panel('keys');
    await panel('sounds');
  });
  await page.evaluate(() => localStorage.removeItem('grid-arcade/default/save/broken'));

  await open({ game: 'rogue', seed: '1' });
  await panel('reader');
  await play('ICRogue');
  await press('t');
  await dialog('travel');
  await click(say.back);
  await press('?');
  await dialog('help');
  await panel('things');

  await open({ game: 'smoke' });
  await visit('start', arcade);
  await panel('levels');
  await panel('assists');
  await open({ level: `${HOPELESS}${botRun('smoke', '1', 0).toText()}` });
  await play('Smoke Trouble');
  while ((await arcade.status()) === 'playing') await press('g');
  await dialog('lost');

  await open({ replay: botRun('rogue', '1', 200).export() });
  await arcade.call('pause');
  await visit('replay', arcade);
  await open({ replay: 'arcade-run-1.cut' });
  await dialog('refused run');
}
