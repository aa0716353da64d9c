// @vitest-environment jsdom
import { describe, expect, test } from 'vitest';
import { createRun } from '../../src/embed/core.ts';
import '../../src/embed/element.ts';
import { GAMES } from '../../src/games/all.ts';
import { playArcade as play, showArcade } from '../support/dom.ts';

const ROOM = '@..."';

test("the menu leads with today's game, and then shows each game's goal and length, the Classic ones first", async () => {
  const { screen, focused } = await showArcade();
  expect(screen.getAllByRole('button')[0]).toHaveAccessibleName('Play with a screen reader');
  expect(focused()).toHaveAccessibleName('Play today’s game');
  const games = GAMES.toSorted((a, b) => !a.isClassic - !b.isClassic);
  screen.getAllByRole('listitem').forEach((card, i) => {
    expect(card).toHaveTextContent(games[i].texts.en.goal);
    expect(card).toHaveTextContent(`${games[i].minutes} min`);
  });
});

test('a setup screen shows the next game when the host changes it', async () => {
  const { element, screen } = await showArcade({ game: 'rogue' });
  element.game = 'smoke';
  await screen.findByRole('heading', { name: 'Smoke Trouble' });
  expect(element.shadowRoot.querySelector('[data-kind=flame4]')).not.toHaveAttribute('hidden');
});

test.each([
  ['descent', '@..>\n####\nJ...', 'Reach the stairs in as few moves as you can.'],
  ['rogue', '@./...v', 'Beat the boss. If there is none, clear every room.'],
  ['expedition', '@....v', 'Beat the boss. If there is none, clear every room.'],
  [
    'nightshift',
    '.1......\n........\n........\n........\n........\n.....@..',
    'Hose down the bouncing flames before time runs out.',
  ],
])("a level of %s gives a level's goal, and not the whole game's", async (game, level, goal) => {
  const { screen, click } = await showArcade({ game, level });
  expect(screen.getByText(goal)).toBeVisible();
  await click('Help');
  expect(await screen.findByRole('dialog', { name: 'Help' })).toHaveTextContent(goal);
});

test('pause offers resume, restart and menu, and shows the seed', async () => {
  const { element, screen, press, click, focused } = await play({ level: ROOM, seed: 'my seed' });
  await press('{ArrowRight}p');
  expect(await screen.findByRole('dialog', { name: 'Paused' })).toHaveTextContent('my seed');
  expect(focused()).toHaveAccessibleName('Resume');
  await press('{Enter}');
  expect([element.status, element.toText()]).toEqual(['playing', '.@.."']);
  await press('{Escape}');
  await click('Restart');
  await screen.findByRole('dialog', { name: 'Start again?' });
  expect([focused().textContent, element.toText()]).toEqual(['Cancel', '.@.."']);
  await click('Restart');
  expect([element.status, element.toText()]).toEqual(['playing', ROOM]);
  await press('{Escape}');
  await click('Menu');
  expect([element.status, element.summary]).toEqual(['menu', null]);
});

test('ICRogue: Escape pauses and resumes at any moment, and the HUD has five hearts', async () => {
  const { element, screen, press } = await play({ game: 'rogue' });
  expect(screen.getByRole('img', { name: 'Health: 5 hearts' })).toBeInTheDocument();
  await press('{ArrowUp>}{Escape}');
  expect(element.status).toBe('paused');
  await press('{Escape}');
  expect(element.status).toBe('playing');
});

test('the ASCII theme has a transcript of the boards so far', async () => {
  const { screen, press, click } = await play({ level: ROOM, theme: 'ascii' });
  await press('ddw{Escape}');
  await click('Transcript');
  expect((await screen.findByRole('group', { name: 'Transcript' })).textContent).toBe(
    '@..."\n\n.@.."\n\n..@."',
  );
});

describe('narration', () => {
  test.each(
    GAMES.flatMap(({ id }) => [
      [id, 'en'],
      [id, 'fr'],
    ]),
  )('%s in %s says what core says', async (game, lang) => {
    const run = createRun({ game, lang, seed: 'words' });
    const { press, said, element } = await play({ game, lang, seed: 'words', mode: 'step' });
    for (const [key, action] of [
      ['{ArrowLeft}', 'left'],
      ['.', 'wait'],
      ['{ArrowRight}', 'right'],
    ]) {
      await press(key);
      await expect.poll(said).toBe(run.step(action));
    }
    await press('i');
    await expect
      .poll(said)
      .toBe(`${run.look()} ${lang === 'fr' ? 'Redemandez pour la suite' : 'Again for more'}.`);
    expect(element.exportRun()).toBe(run.export());
  });

  test('1 to 4 each ask one thing, R repeats as a new message, and the log keeps them', async () => {
    const { screen, press, said, click, element } = await play({ level: ROOM });
    const answers = [];
    for (const key of '1234') {
      await press(key);
      answers.push(said());
    }
    expect(answers).toEqual([
      '0 moves, par 4. Column 1 of 5, row 1 of 1.',
      'Nothing here can hurt you.',
      'Amulet, 4 east.',
      'Open: 4 east.',
    ]);
    const region = element.shadowRoot.querySelector('[aria-atomic]');
    const before = region.textContent;
    await press('r');
    expect(said()).toBe('Open: 4 east.');
    expect(region.textContent).not.toBe(before);
    await press('{Escape}');
    await click('Message log');
    expect(await screen.findByRole('group', { name: 'Message log' })).toHaveTextContent(
      answers.toReversed().join(''),
    );
  });

  test('captions show what is spoken', async () => {
    const { screen, press, click } = await play({ level: ROOM });
    await press('d');
    expect(screen.getAllByText(/Amulet, 3 east/)).toHaveLength(1);
    await press('{Escape}');
    await click('Settings');
    await click('Accessibility');
    (await screen.findByRole('checkbox', { name: 'Captions' })).click();
    await press('{Escape}{Escape}{Escape}d');
    expect(screen.getAllByText(/Amulet, 2 east/)).toHaveLength(2);
  });

  test('a hint names a key until it has been used, and not on the next visit', async () => {
    const first = await play({ level: ROOM });
    expect(first.screen.getByText('Walk to the amulet').querySelectorAll('kbd')).toHaveLength(4);
    expect(await first.screen.findByText(/^Walk to the amulet\. Up arrow, /)).toHaveAttribute(
      'aria-live',
    );
    await first.press('dd');
    expect(first.screen.queryByText('Walk to the amulet')).toBeNull();
    await first.close();
    expect((await play({ game: 'amulet' })).screen.queryByText('Walk to the amulet')).toBeNull();
  });
});

describe('step mode', () => {
  test('"Play with a screen reader" turns it on with the cues, offers the lesson, and is remembered', async () => {
    const first = await showArcade({ game: 'smoke' });
    await first.click('Play with a screen reader');
    await first.screen.findByRole('dialog');
    expect(first.focused()).toHaveAccessibleName('Lesson: Smoke Trouble');
    expect(first.focused()).toHaveAccessibleDescription(
      /turns on step mode and the sound cues.*arrows/,
    );
    await first.click('Play');
    await first.close();
    const { element, screen, press, click } = await play({ game: 'rogue', mode: 'realtime' });
    expect(element.summary).toMatchObject({ mode: 'step', assisted: false });
    await press('{Escape}');
    await click('Settings');
    await click('Accessibility');
    expect(await screen.findByRole('checkbox', { name: 'Sound cues' })).toBeChecked();
  });

  test('G keeps walking until there is news', async () => {
    const { element, press, said } = await play({ level: '@......\n.....".' });
    await press('dg');
    expect([element.summary.ticks, said()]).toEqual([5, 'Went 4 east. Amulet, 1 south.']);
  });

  test('G keeps waiting until there is news, and no life is lost meanwhile', async () => {
    const { element, press, screen } = await play({ game: 'smoke', mode: 'step', seed: 'wait' });
    await press('g');
    expect(element.summary.ticks).toBeGreaterThan(8);
    expect(screen.getByRole('img', { name: /^Lives.* 5/ })).toBeInTheDocument();
  });

  test('T lists the doors, and one choice walks through one', async () => {
    const { element, press, screen } = await play({ game: 'rogue', mode: 'step', seed: 'doors' });
    const room = element.toText().replace('@', '.');
    await press('t');
    await screen.findByRole('dialog', { name: 'Pick a target' });
    await press('{Enter}');
    expect(element.status).toBe('playing');
    expect(element.toText().replace('@', '.')).not.toBe(room);
  });

  test('two players choose in turn, then the step plays', async () => {
    const run = createRun({ game: 'smoke', players: 2, seed: 'pair' });
    const { element, press, said } = await play({
      game: 'smoke',
      players: 2,
      seed: 'pair',
      mode: 'step',
    });
    await press('a');
    expect([element.summary.ticks, said()]).toEqual([0, 'Player 2, your move.']);
    await press('{ArrowUp}');
    expect(said()).toBe(run.step('left', 'fire'));
    await press('.{ArrowRight}');
    run.step('wait', 'right');
    await press('dg');
    run.step('right', 'wait');
    expect(element.exportRun()).toBe(run.export());
  });
});

describe('assists', () => {
  test.each(['No damage', 'No time limit', 'Automatic fire'])(
    '%s can be turned on from pause, and marks the run',
    async (name) => {
      const { element, screen, press, click } = await play({ game: 'smoke', mode: 'step' });
      await press('.{Escape}');
      await click('Assists');
      (await screen.findByRole('checkbox', { name })).click();
      expect(element.summary.assisted).toBe(false);
      await press('{Escape}{Escape}.{Escape}');
      expect(element.summary.assisted).toBe(true);
      expect(await screen.findByRole('dialog')).toHaveTextContent('Assisted');
    },
  );

  test('U rewinds only once that assist is on, and marks the run only then', async () => {
    const { element, screen, press, click, said } = await play({ level: ROOM });
    await press('ddu');
    expect([element.toText(), said()]).toEqual(['..@."', 'Rewind is off. It is in the assists.']);
    await press('{Escape}');
    await click('Assists');
    (await screen.findByRole('checkbox', { name: 'Rewind' })).click();
    await press('{Escape}{Escape}');
    expect(element.summary.assisted).toBe(false);
    await press('u');
    expect([element.toText(), element.summary.assisted]).toEqual(['.@.."', true]);
  });
});

test('a key can be rebound, a conflict is explained, and a reset undoes it', async () => {
  const { element, screen, press, click, button } = await play({ level: ROOM });
  await press('?');
  await click('Keys');
  (await button(/^East/)).focus();
  await press('{Enter}i');
  expect(await screen.findAllByText(/I is already “Describe everything”/)).not.toEqual([]);
  await press('l');
  await button('East L');
  await press('{Escape}{Escape}{Escape}dl');
  expect(element.toText()).toBe('.@.."');
  await press('?');
  await click('Keys');
  await click('Reset these keys');
  await click('Press again to confirm');
  await screen.findByText('The keys of Amulet of Yendor are back to their defaults.');
  await press('{Escape}{Escape}{Escape}ld');
  expect(element.toText()).toBe('..@."');
});

test('after a level that cannot be played, Back leads to the whole menu', async () => {
  const { screen, click } = await showArcade({ level: '..x@' });
  expect(screen.getByRole('alert')).toHaveTextContent('Line 1, column 3');
  await click('Back');
  expect(await screen.findAllByRole('listitem')).toHaveLength(GAMES.length);
});

test("start() and the score to beat belong to the options' game, wherever the player has gone", async () => {
  const { element, screen, click } = await showArcade({ game: 'amulet', seed: 'a', beat: 900 });
  expect(screen.getByText(/Score to beat 900/)).toBeInTheDocument();
  await click('More levels');
  await click('The coil');
  await screen.findByRole('heading', { name: 'The coil' });
  expect(screen.queryByText(/Score to beat/)).toBeNull();
  element.start();
  expect(element.summary.level).toBeNull();
});

test('in real time, the next move puts a description away', async () => {
  const { screen, press } = await play({ game: 'rogue' });
  await press('i');
  expect(screen.getAllByText(/No enemies/)).toHaveLength(2);
  await press('{ArrowUp}');
  expect(screen.getAllByText(/No enemies/)).toHaveLength(1);
});

test('a link to a seed can be pasted into Open', async () => {
  const { element, screen, click, press } = await showArcade();
  await click('More');
  await click('Open a run or level');
  await screen.findByRole('textbox');
  await press('https://example.org/#game=smoke&seed=abc&beat=5.');
  await click('Open');
  await click('Play');
  expect(element.summary).toMatchObject({ game: 'smoke', seed: 'abc' });
  expect((await screen.findByText('Score to beat')).parentElement).toHaveTextContent('5');
});
