import { directions as rogue } from '../../scripts/bots/rogue/index.ts';
import { directions as smoke } from '../../scripts/bots/smoke/index.ts';
import { gameOf } from '../../scripts/bots/index.ts';
import { choose, expect, keyFor, openSite, test } from './support/arcade.ts';
import { playFrozen } from './support/clock.ts';
import { SHORT_RUNS } from './support/short-levels.ts';
import { recordSpeech, VOICES } from './support/speech.ts';

test.use({ reducedMotion: 'reduce' });

const WAYS = { north: 'up', south: 'down', east: 'right', west: 'left' };

/**
 * Returns a player that heads for the amulet or the stairs, in the direction that the description
 * names.
 */
const amulet = () => (said, look) => WAYS[/(?:amulet|stairs)[^.]*?\d+ (\w+)/i.exec(look())[1]];

/** Opens the site, and turns Speak aloud on with its key. `press` returns what is then said. */
async function listenTo(page, options) {
  await choose(page, { muted: true });
  const speech = await recordSpeech(page);
  const arcade = await playFrozen(page, options, openSite);
  async function press(key) {
    await page.keyboard.press(key);
    await page.clock.runFor(1);
    return speech.heard();
  }
  async function arrowTo(words) {
    for (let i = 0; !(await press('ArrowDown')).join(' ').startsWith(words); i++)
      expect(i, words).toBeLessThan(40);
  }
  await page.keyboard.press('0');
  let first = [];
  await expect
    .poll(async () => (await page.clock.runFor(20), (first = await speech.heard())), {
      intervals: [50],
    })
    .not.toEqual([]);
  return { ...arcade, ...speech, press, arrowTo, first };
}

for (const options of SHORT_RUNS) {
  const { family, isEndless, texts } = gameOf(options.game);
  test(`${options.game} is ${isEndless ? 'scored in' : 'won'} from Speak aloud alone`, async ({
    page,
  }) => {
    const arcade = await listenTo(page, { ...options, mode: 'step' });
    expect(arcade.first.join(' ')).toContain(texts.en.levelGoal ?? texts.en.goal);
    expect(arcade.first.at(-1)).toBe('Play.');
    await arcade.press('Enter');
    const isOver = async () => {
      const { status, score } = await arcade.summary();
      return status !== 'playing' || (isEndless && score > 0);
    };
    const decide = { amulet, rogue, smoke }[family]();
    let said;
    for (let steps = 0; steps < 60 && !(await isOver()); steps++) {
      const [description] = await arcade.press('i');
      const choice = decide(said ?? description, () => description);
      [said] = await arcade.press(choice === 'go' ? 'g' : keyFor(choice, family));
    }
    const summary = await arcade.summary();
    expect(summary).toMatchObject({ status: isEndless ? 'playing' : 'won', assisted: false });
    expect(summary.score).toBeGreaterThan(0);
  });
}

test('it reads controls and their changes, in the chosen local voice and at the chosen rate', async ({
  page,
}) => {
  const arcade = await listenTo(page, { game: 'amulet' });
  await arcade.arrowTo('Settings');
  expect(await arcade.press('Enter')).toEqual(['Settings.', 'Accessibility.']);
  expect(await arcade.press('Enter')).toEqual([
    'Accessibility.',
    'Step mode. Off. Time moves only when you act.',
  ]);
  expect(await arcade.press('Space')).toEqual(['On.']);
  await arcade.element.getByRole('slider', { name: 'Speech rate' }).press('ArrowRight');
  await arcade.element.getByRole('slider', { name: 'Voice' }).focus();
  await page.clock.runFor(1);
  expect((await arcade.take()).at(-1)).toEqual({ text: 'Voice. Ada.', voice: 'Ada', rate: 1.25 });
  await page.keyboard.press('End');
  await page.clock.runFor(1);
  expect(await arcade.take()).toEqual([{ text: 'Ben.', voice: 'Ben', rate: 1.25 }]);
});

test('a key cuts it short, and its own key turns it off', async ({ page }) => {
  const arcade = await listenTo(page, SHORT_RUNS[0]);
  await arcade.press('Enter');
  await page.evaluate(() => (window.isSlow = true));
  await arcade.press('i');
  expect(await arcade.press('d')).toEqual([await arcade.said()]);
  expect(await page.evaluate(() => window.cancels)).toBe(1);
  await arcade.press('0');
  expect(await arcade.press('d')).toEqual([]);
});

test('with only remote voices it stays silent, and says why', async ({ page }) => {
  await choose(page, { speakAloud: true });
  const speech = await recordSpeech(page, VOICES.slice(0, 1));
  const arcade = await openSite(page, { game: 'amulet' });
  for (const name of ['Settings', 'Accessibility']) await arcade.button(name).click();
  await expect(
    arcade.element.getByRole('checkbox', { name: 'Speak aloud' }),
  ).toHaveAccessibleDescription(/no voice of its own/);
  expect(await speech.heard()).toEqual([]);
});

test('C makes the arrows read the board, until it is pressed again', async ({ page }) => {
  const arcade = await listenTo(page, { level: '@."' });
  await arcade.press('Enter');
  expect((await arcade.press('c'))[0]).toMatch(/^Reading\./);
  await arcade.press('ArrowRight');
  expect((await arcade.press('ArrowRight'))[0]).toContain('Amulet');
  expect(await arcade.press('c')).toEqual(['Playing.']);
  await arcade.press('ArrowRight');
  expect(await arcade.player()).toEqual({ x: 1, y: 0 });
});
