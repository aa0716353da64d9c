import { afterEach, expect, test, vi } from 'vitest';
import { createRun } from '../../src/embed/core.ts';

afterEach(() => vi.useRealTimers());

test('a new run has a whole summary', () => {
  expect(createRun({ game: ' Smoke ', seed: 42 }).summary).toEqual({
    game: 'smoke',
    seed: '42',
    level: null,
    players: 1,
    rules: 1,
    mode: 'step',
    assisted: false,
    status: 'playing',
    stage: 1,
    score: 0,
    ticks: 0,
  });
});

test.each([
  [{}, /Unknown game .* amulet, rogue, smoke/],
  [{ game: 'pong' }, /Unknown game "pong"/],
  [{ game: 'rogue', players: 2 }, /number of players for rogue "2"/],
  [{ game: 'smoke', players: 1.5 }, /number of players/],
  [{ game: 'smoke', seed: 'x'.repeat(65) }, /at most 64 characters/],
  [{ game: 'smoke', seed: {} }, /seed must be text/],
  [{ game: 'smoke', lang: 'de' }, /Unknown lang "de".*en, fr/],
  [undefined, /needs a setup/],
])('an invalid setup throws its cause: %j', (options, message) => {
  expect(() => createRun(options)).toThrow(message);
});

test('an invalid action throws, and plays nothing', () => {
  const run = createRun({ game: 'smoke' });
  expect(() => run.step('jump')).toThrow(/Unknown action "jump"/);
  expect(() => run.step('left', 'fire')).toThrow(/2 actions/);
  expect(run.summary.ticks).toBe(0);
});

test('the seed `daily` is the date in UTC', () => {
  vi.useFakeTimers({ now: new Date('2031-03-04T23:30:00-05:00') });
  expect(createRun({ game: 'rogue', seed: 'Daily' }).summary.seed).toBe('2031-03-05');
});

test('look passes no time, and speaks the language asked for', () => {
  const run = createRun({ level: '@.\n."', lang: 'fr-CA' });
  expect(run.look()).toMatch(/^Amulette, 1 à l’est, 1 au sud\./);
  expect(run.summary.ticks).toBe(0);
});

test('next does nothing in play, and starts afresh after the end', () => {
  const run = createRun({ level: '@."', seed: 'a' });
  run.step('right');
  run.next();
  expect(run.toText()).toBe('.@"');
  run.step('right');
  expect(run.step('left')).toContain('You found');
  run.next();
  expect(run.summary).toMatchObject({ status: 'playing', ticks: 0, seed: 'a' });
});
