// @vitest-environment jsdom
// No screen is a dead end, and none misleads.

import { fireEvent } from '@testing-library/dom';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createRun } from '../../src/embed/core.ts';
import '../../src/embed/element.ts';
import { choose, playArcade as play, showArcade } from '../support/dom.ts';

const ROOM = '@."';
const KEYS = { up: 'w', down: 's', left: 'a', right: 'd' };

afterEach(() => vi.restoreAllMocks());

function won(options) {
  const run = createRun({ game: 'amulet', ...options });
  const keys = [];
  while (run.summary.status === 'playing') {
    const [action] = run.hint().actions;
    keys.push(KEYS[action]);
    run.step(action);
  }
  return { text: run.export(), keys: keys.join('') };
}

test('a replay shows its seed, can be shared, and offers its seed with its score to beat', async () => {
  const { text } = won({ seed: 'rival' });
  const { screen, click, element, press } = await showArcade({ replay: text });
  expect(await screen.findByRole('group', { name: 'Replay' })).toHaveTextContent('Seed rival');
  await click('Share');
  expect(await screen.findByRole('textbox', { name: 'The whole run, as text' })).toHaveValue(text);
  await press('{Escape}');
  await click('Try this seed');
  await screen.findByText('Score to beat 1000');
  await click('Play');
  expect(element.summary).toMatchObject({ seed: 'rival', ticks: 0, assisted: false });
});

test("left and right seek while a replay's button has the focus", async () => {
  const { button, element, press } = await showArcade({ replay: won({ seed: 'rival' }).text });
  element.pause();
  (await button('Step')).focus();
  const { ticks } = element.summary;
  await press('{ArrowRight}{ArrowRight}{ArrowLeft}');
  expect(element.summary.ticks).toBe(ticks + 1);
});

test('a replay says nothing while the focus is elsewhere', async () => {
  const { element, said } = await showArcade({ replay: won({ seed: 'rival' }).text });
  element.blur();
  await Promise.resolve();
  element.resume();
  const { ticks } = element.summary;
  await expect.poll(() => element.summary.ticks).toBeGreaterThan(ticks);
  expect(said()).toBe('');
});

test('a run begun from a seed link is offered on the plain menu and on its game', async () => {
  const first = await play({ game: 'amulet', seed: 'link' });
  await first.press('sw');
  await first.close();
  expect((await showArcade()).focused()).toHaveAccessibleName(/^Continue Amulet of Yendor.*link/);
  await (await showArcade({ game: 'amulet' })).button(/^Continue.*link/);
});

describe('the daily game', () => {
  test('is marked done with its streak, and can be watched and shared afterwards', async () => {
    const daily = await play({ game: 'amulet', seed: 'daily' });
    await daily.press('{Escape}');
    await daily.click('Share');
    await daily.screen.findByRole('dialog', { name: 'Share' });
    expect(daily.screen.queryByText('Daily result')).toBeNull();
    await daily.press(`{Escape}{Escape}${won({ seed: 'daily' }).keys}`);
    await daily.close();

    const { click, screen, button } = await showArcade();
    await button('Daily game: ICRogue');
    await click('Daily game: Amulet of Yendor, done, 1 day in a row');
    await button('Watch');
    await click('Share');
    expect((await screen.findByRole('textbox', { name: 'Daily result' })).value).toContain(
      '1000 points',
    );
  });

  test('shows the day that it will deal, after a night left open', async () => {
    const { screen, press, element } = await showArcade({ game: 'amulet', seed: 'daily' });
    const tomorrow = Date.now() + 864e5;
    vi.spyOn(Date, 'now').mockReturnValue(tomorrow);
    const date = new Date(tomorrow).toISOString().slice(0, 10);
    document.dispatchEvent(new Event('visibilitychange'));
    await screen.findByText(`Daily game ${date}`);
    await press('{Enter}');
    expect(element.summary.seed).toBe(date);
  });
});

test('an end screen compares the run with the best, and offers par after a longer way', async () => {
  const { screen, press, click, element } = await play({ level: `${ROOM}\n...` });
  await press('dd');
  await screen.findByRole('img', { name: '3 of 3 stars' });
  await click('Play again');
  await screen.findAllByRole('application');
  await press('swdd');
  expect(await screen.findByRole('dialog')).toHaveTextContent(
    `${1000 - element.summary.score} short of your best`,
  );
  await click('Watch the solution');
  await expect.poll(() => element.summary).toMatchObject({ status: 'won', ticks: 2 });
});

describe('settings', () => {
  test("a change builds on another tab's", async () => {
    const { press, click, button } = await play({ level: ROOM });
    choose({ keys: { 'smoke/1': { fire1: { code: 'KeyJ', key: 'j' } } } });
    await press('?');
    await click('Keys');
    (await button(/^East/)).focus();
    await press('{Enter}l');
    const { value } = JSON.parse(localStorage.getItem('grid-arcade/default/setting/keys'));
    expect(Object.keys(value).sort()).toEqual(['amulet/1', 'smoke/1']);
  });

  test('can all be reset, after a question', async () => {
    choose({ theme: 'ascii', captions: true });
    const { screen, click } = await showArcade();
    await click('Settings');
    await click('Reset all settings');
    expect(screen.getByRole('radio', { name: 'ASCII' })).toBeChecked();
    await click('Press again to confirm');
    await screen.findByText(/^All settings/);
    expect(screen.getByRole('radio', { name: 'Drawn' })).toBeChecked();
    expect(screen.getByRole('checkbox', { name: 'Captions' })).not.toBeChecked();
  });
});

test('a key held into the pause screen does not move its focus', async () => {
  const { press, focused } = await play({ game: 'rogue' });
  await press('{ArrowRight>}{Escape}');
  focused().dispatchEvent(
    new KeyboardEvent('keydown', {
      key: 'ArrowRight',
      code: 'ArrowRight',
      repeat: true,
      bubbles: true,
    }),
  );
  expect(focused()).toHaveAccessibleName('Resume');
});

test.each([' ', 'PageDown', 'End', 'ArrowDown'])(
  '"%s" on the board does not scroll the host',
  async (key) => {
    const { focused } = await play({ game: key === 'ArrowDown' ? 'smoke' : 'amulet' });
    const event = new KeyboardEvent('keydown', {
      key,
      bubbles: true,
      cancelable: true,
      composed: true,
    });
    expect(focused().dispatchEvent(event)).toBe(false);
  },
);

test('a data export given to Open points to Import', async () => {
  const { screen, click, element } = await showArcade();
  const entries = { 'replay/a': won({ seed: 'a' }).text };
  await click('Open a run or level');
  fireEvent.change(await screen.findByRole('textbox'), {
    target: { value: JSON.stringify({ format: 1, kind: 'grid-arcade-data', entries }) },
  });
  await click('Open');
  await screen.findByText(/export.*Import/);
  expect(element.status).toBe('menu');
});

test("a user's seed is set apart from the words round it", async () => {
  const seed = 'abc\u202e';
  const { screen } = await showArcade({ game: 'smoke', seed, beat: 123 });
  expect(screen.getByText(seed).tagName).toBe('BDI');
});
