// @vitest-environment jsdom
import { afterEach, expect, test, vi } from 'vitest';
import { rank } from '../../src/storage/ranking.ts';
import { openPlayerData } from '../../src/storage/player-data.ts';
import { importBackup, writeBackup } from '../../src/storage/backup.ts';
import { unreadablesIn } from '../../src/storage/damage.ts';
import { scoresIn, tablesOf } from '../../src/storage/scores.ts';
import { chosenSettings } from '../../src/storage/settings.ts';
import { GAMES } from '../../src/games/all.ts';
import { botPlays, runOf } from '../support/play.ts';

afterEach(() => {
  vi.restoreAllMocks();
  localStorage.clear();
});

const WON = { ...botPlays(runOf(GAMES[0])), stepped: false };
const scoring = (score, more = {}) => ({ ...WON, state: { ...WON.state, score }, ...more });
const open = (name = 'test', onFailure = () => {}) => openPlayerData(name, GAMES, onFailure);
const points = ({ entries }) => scoresIn(entries).map(({ score }) => score);
const withReplay = ({ entries }) =>
  scoresIn(entries)
    .filter(({ id }) => entries.get(`replay/${id}`))
    .map(({ score }) => score);
const used = () => Object.entries(localStorage).flat().join('').length;

/** Lets storage hold only this many characters. */
function limitStorage(most) {
  const { setItem } = Storage.prototype;
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, value) {
    const old = this.getItem(key);
    const freed = old === null ? 0 : key.length + old.length;
    if (used() - freed + key.length + value.length > most)
      throw new DOMException('Full', 'QuotaExceededError');
    setItem.call(this, key, value);
  });
}

test('the best ten are kept with their replays, and each kind of run has its own table', () => {
  const data = open();
  for (let i = 1; i <= 12; i++) rank(data, `run${i}`, scoring(i));
  expect(withReplay(data)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
  expect(data.entries.keys('replay/')).toHaveLength(10);
  const level = runOf(GAMES[0], { level: '@"' }).setup;
  [
    { stepped: true },
    { assisted: true },
    { setup: { ...WON.setup, players: 2 } },
    { setup: level },
  ].forEach((kind, i) => rank(data, `kind${i}`, scoring(1, kind)));
  expect([...tablesOf(scoresIn(data.entries)).values()].map(({ length }) => length)).toEqual([
    10, 1, 1, 1, 1,
  ]);
});

test('a run that goes on after its win improves its place rather than taking a second', () => {
  const data = open();
  for (const score of [5, 9, 7]) rank(data, 'endless', scoring(score));
  expect(points(data)).toEqual([9]);
});

test('when room runs short the replays of lesser scores go first, and the save is stored', () => {
  const onFailure = vi.fn();
  const data = open('test', onFailure);
  for (const score of [2, 3, 1]) rank(data, `run${score}`, scoring(score));
  limitStorage(used());
  data.store('save/mine', 'x'.repeat(300));
  expect(withReplay(open())).toEqual([3]);
  expect(points(open())).toEqual([3, 2, 1]);
  expect(open().entries.get('save/mine')).toHaveLength(300);
  expect(onFailure).not.toHaveBeenCalled();
});

test('no replay is given up for something that would not fit anyway', () => {
  const onFailure = vi.fn();
  const data = open('test', onFailure);
  rank(data, 'run', scoring(1));
  limitStorage(used());
  data.store('save/mine', 'x'.repeat(5000));
  expect(withReplay(open())).toEqual([1]);
  expect(onFailure).toHaveBeenCalled();
  expect(data.entries.get('save/mine')).toHaveLength(5000);
});

test('names do not see into each other', () => {
  rank(open('a'), 'run', scoring(1));
  rank(open('a/score'), 'run', scoring(2));
  expect([points(open('a')), unreadablesIn(open('a').entries, GAMES)]).toEqual([[1], []]);
});

test.each([
  ['as written', (text) => Buffer.from(text)],
  [
    'with a BOM and CRLF',
    (text) =>
      Buffer.from(`\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`),
  ],
  ['in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('an export %s adds to what is there, and twice adds no more', (_, save) => {
  const [here, there] = [open('here'), open('there')];
  rank(here, 'first', scoring(1));
  here.choose({ theme: 'ascii' });
  here.store('save/bad', 'oops');
  rank(there, 'second', scoring(2));
  there.choose({ theme: 'contrast', muted: true });
  for (let i = 0; i < 2; i++) expect(importBackup(there, save(writeBackup(here)))).toBe(4);
  expect(withReplay(there)).toEqual([2, 1]);
  expect(chosenSettings(there.entries)).toEqual({ theme: 'ascii', muted: true });
  expect(unreadablesIn(there.entries, GAMES).map(({ text }) => text)).toEqual(['oops']);
});

test.each(
  [
    ['damaged', '{"some":"json"}'],
    ['damaged', ''],
    ['newer', '{"format":2}'],
    ['too-long', ' '.repeat(25_000_001)],
  ].map(([fault, text]) => ({ fault, text })),
)('a file that is $fault is refused, and changes nothing', ({ fault, text }) => {
  expect(importBackup(open(), Buffer.from(text))).toBe(fault);
  expect(localStorage).toHaveLength(0);
});
