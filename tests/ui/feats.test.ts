// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createRun } from '../../src/embed/core.ts';
import '../../src/embed/element.ts';
import { writeRun } from '../../src/run/format.ts';
import { summaryOf } from '../../src/run/summary.ts';
import { botPlays, gameOf, runOf } from '../../scripts/bots/index.ts';
import { choose, playArcade, showArcade, storedKeys } from '../support/dom.ts';
import { saveText } from '../support/saves.ts';

/** On this seed, the amulet is far enough away for a Beeline. */
const VAULT = { game: 'amulet', seed: '3' };

const solved = createRun(VAULT);
const KEYS = [];
while (solved.summary.status === 'playing') {
  const [way] = solved.hint().actions;
  KEYS.push(`{Arrow${way[0].toUpperCase()}${way.slice(1)}}`);
  solved.step(way);
}
const WAY = KEYS.join('');

test('the end screen tells what is earned and what is next, and the card and the panel keep it', async () => {
  const { press, button, click, screen, close } = await playArcade(VAULT);
  await press(WAY);
  expect(await button('Play again')).toHaveAccessibleDescription(
    /Gold medal\..*Feat earned\. Beeline\..*Next goal: Grand tour\..*This run: \d+ of 79/,
  );
  await click('Play again');
  await press(WAY);
  expect(await button('Play again')).not.toHaveAccessibleDescription(/medal|Beeline/);
  expect(screen.queryByText('Beeline')).toBeNull();
  await close();

  const menu = await showArcade({ games: 'amulet', skin: { amulet: { name: 'cup' } } });
  expect(await menu.button(/^cup/i)).toHaveAccessibleDescription(/Gold medal earned/);
  await menu.click('Medals and feats');
  await menu.screen.findByRole('heading', { name: 'Feats · 1 of 2' });
  menu.screen.getByText(/Make par when the cup is/);
});

test('a long run that ends just after it is continued is still told of its medal', async () => {
  const steps = [];
  botPlays(runOf(gameOf('smoke'), { seed: '1' }), { onStep: (step) => steps.push(step) });
  const { run } = steps.at(-2);
  localStorage['grid-arcade/default/save/long'] = saveText(summaryOf(run), writeRun(run));

  const { element, press, button, screen } = await showArcade({
    game: 'smoke',
    seed: '1',
    mode: 'step',
  });
  await press('{Enter}');
  await button('Resume');
  const [action] = steps.at(-1).result.actions;
  await press(
    `{Enter}${{ left: '{ArrowLeft}', right: '{ArrowRight}', fire: ' ', wait: '.' }[action]}`,
  );
  expect(element.status).toBe('won');
  await screen.findByText('Gold medal');
});

test('a replay earns nothing, even when it is taken over, and its seed then earns with a mark', async () => {
  const { element, press, click, close } = await showArcade({ replay: solved.export() });
  await click('Take over');
  await press('{Enter}');
  await press(KEYS.slice(element.summary.ticks).join(''));
  expect(element.status).toBe('won');
  await close();
  await (await showArcade({ games: 'amulet' })).close();
  expect(storedKeys('award')).toEqual([]);

  const again = await playArcade(VAULT);
  await again.press(WAY);
  expect(await again.button('Play again')).toHaveAccessibleDescription(/Beeline\. Assisted\./);
});

test('a level earns nothing, and has its stars for a goal', async () => {
  const { press, button } = await playArcade({ level: '.@........"' });
  await press(`{ArrowLeft}{ArrowRight>10/}`);
  expect(await button('Play again')).toHaveAccessibleDescription(/Next goal: Three stars/);
  expect(storedKeys('award')).toEqual([]);
});

test('a host can hide it all, and the run earns later on a page that shows it', async () => {
  const { element, press, click, close } = await playArcade({ ...VAULT, hide: 'feats' });
  await press(WAY);
  await click('More');
  expect(element.shadowRoot.textContent).not.toMatch(/medal|Next goal|Beeline/i);
  await close();
  expect(storedKeys('award')).toEqual([]);

  const menu = await showArcade({ games: 'amulet', hide: 'feats' });
  expect(menu.element.shadowRoot.textContent).not.toMatch(/medal/i);
  menu.element.hide = '';
  await menu.screen.findByText(/Gold medal earned/);
});

test.each([
  ['step', 'after the step'],
  ['realtime', 'at a pause'],
])('in %s mode, a feat is spoken %s, and apart from the narration', async (mode) => {
  const proofs = JSON.parse(readFileSync('tests/fixtures/feats/rogue.json', 'utf8'));
  const run = proofs.find(({ feats }) => feats.includes('parry')).text;
  const slot = 'rogue//1/';
  const save = {
    format: 1,
    slot,
    origin: slot,
    isSeedFixed: false,
    savedAt: 1,
    stage: 1,
    score: 0,
  };
  localStorage.setItem('grid-arcade/default/save/a', JSON.stringify({ ...save, run }));
  localStorage.setItem(
    'grid-arcade/default/award/rogue/feat/lightFeet',
    '{"format":1,"date":1,"assisted":false}',
  );
  choose({ mode });
  const { element, screen, click, press, said } = await showArcade({ game: 'rogue' });
  const spoken = () => screen.queryByText(/^Feat earned\. Parry\./);
  // The run has already done the deed, so the feat is found as soon as the judge has caught up.
  await click(/^Continue/);
  await click('Resume');
  await expect.poll(() => storedKeys('feat').join(), { timeout: 10_000 }).toMatch(/parry/);
  if (mode === 'realtime') {
    const { ticks } = element.summary;
    await expect.poll(() => element.summary.ticks, { timeout: 10_000 }).toBeGreaterThan(ticks + 60);
    expect(spoken()).toBeNull();
    await press('{Escape}');
  }
  await expect.poll(spoken, { timeout: 10_000 }).toHaveAttribute('aria-live', 'polite');
  expect(said()).not.toMatch(/Parry/);
});
