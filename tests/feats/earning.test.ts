import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runOf, STEP_MODE } from '../../scripts/bots/index.ts';
import { runToEnd } from '../../src/engine/generators.ts';
import { grant } from '../../src/feats/awards.ts';
import { nearestGoal } from '../../src/feats/goals.ts';
import { createJudge } from '../../src/feats/live.ts';
import { hasUnjudgedRuns, judgeRecording, judgeStoredRuns } from '../../src/feats/stored.ts';
import { firstTally } from '../../src/feats/tally.ts';
import { GAMES, LISTINGS } from '../../src/games/all.ts';
import { writeRun } from '../../src/run/format.ts';
import { rewind } from '../../src/run/playback.ts';
import { readRecording } from '../../src/run/recording.ts';
import { startNextStage } from '../../src/run/run.ts';
import { step } from '../../src/run/step.ts';
import { importBackup, writeBackup } from '../../src/storage/backup.ts';
import { unreadableEntries } from '../../src/storage/damage.ts';
import { openPlayerData } from '../../src/storage/player-data.ts';
import { rankRun } from '../../src/storage/ranking.ts';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));
const WITH_FEATS = LISTINGS.flatMap(({ card, game, feats }) =>
  feats ? { id: card.id, game: game.get(), book: feats.get() } : [],
);
const [amulet, smoke] = ['amulet', 'smoke'].map((id) => WITH_FEATS.find((it) => it.id === id));

const newData = () => openPlayerData(null, GAMES, () => {});
const featsIn = (text, { game, book }) =>
  runToEnd(judgeRecording(text, game, book)).flatMap(({ id }) => id ?? []);

/** Returns a game's awards by name, with a star after each that has the mark. */
const awardsIn = ({ entries }, id) =>
  entries
    .keys(`award/${id}/`)
    .map(
      (key) =>
        key.slice(`award/${id}/`.length) + (JSON.parse(entries.get(key)).assisted ? '*' : ''),
    );

describe.each(WITH_FEATS)('$id', (entry) => {
  const { id, game, book } = entry;

  test('an unassisted run in step mode earns each feat (npm run record-feats)', () => {
    const proven = fixture(`feats/${id}`).flatMap(({ feats, text }) => {
      const { heading, codes } = readRecording(text, GAMES);
      expect(heading).toMatchObject({ stepped: true, assisted: false, rules: game.version });
      expect(game.rules.turnBased || codes.every((code) => code & (1 << 10))).toBe(true);
      return featsIn(text, entry).filter((it) => feats.includes(it));
    });
    expect(proven.sort()).toEqual(Object.keys(book.feats).sort());
  });

  test('mashing the keys earns no feat', () => {
    const { text } = fixture(`runs/${id}-1`).find(({ name }) => name === 'mashed');
    expect(featsIn(text, entry)).toEqual([]);
  });

  test('each rules version has three rising medals, and the bot wins gold in step mode', () => {
    expect(game.medals).toHaveLength(game.version);
    game.medals.forEach(([bronze, silver, gold], i) => {
      expect(bronze < silver && silver < gold).toBe(true);
      const { summary } = fixture(`runs/${id}-${i + 1}`).find(({ name }) => name === 'won');
      expect(summary.score).toBeGreaterThanOrEqual(gold);
    });
  });

  test('each feat has a badge that the game can draw', () => {
    const badges = Object.values(book.feats).map(({ badge }) => badge);
    expect(badges.filter((badge) => !game.art.looks[badge])).toEqual([]);
  });
});

test('runs that were stored before there were feats earn what they show, once', () => {
  const data = newData();
  // This is an export of the first release. Its ICRogue run is assisted, and its Night Shift is a level.
  importBackup(data, readFileSync('tests/fixtures/data-1-runs.json'));
  for (const { game, book } of WITH_FEATS) runToEnd(judgeStoredRuns(data, game, book));
  expect(awardsIn(data, 'rogue')).toEqual([
    ...['expressClimb', 'parry', 'sureShot', 'untouched'].map((id) => `feat/${id}*`),
    ...['bronze', 'gold', 'silver'].map((metal) => `medal/1/${metal}*`),
  ]);
  expect(awardsIn(data, 'smoke')).toEqual(expect.arrayContaining(['feat/allOut', 'medal/1/gold']));
  expect(awardsIn(data, 'descent')).toEqual(
    expect.arrayContaining(['feat/perfectDescent', 'medal/1/gold']),
  );
  const expedition = awardsIn(data, 'expedition');
  expect(expedition.filter((name) => name.startsWith('find/relics/')).length).toBeGreaterThan(2);
  expect(expedition.filter((name) => /^(?:medal\/2|find\/pairs)/.test(name))).toEqual([]);
  expect([...awardsIn(data, 'nightshift'), ...awardsIn(data, 'inferno')]).toEqual([]);
  expect(
    GAMES.filter(
      (game) => WITH_FEATS.some((it) => it.game === game) && hasUnjudgedRuns(data, game),
    ),
  ).toEqual([]);
  expect(unreadableEntries(data.entries, GAMES)).toEqual([]);
});

/** Returns each run on the way to the amulet, which on this seed is far enough for a Beeline. */
function walkToAmulet() {
  const runs = [runOf(amulet.game, { seed: '3' })];
  while (runs.at(-1).state.status === 'playing')
    runs.push(step(runs.at(-1), amulet.game.bot(runs.at(-1).state), STEP_MODE).run);
  return runs;
}

test('a stored score earns its medals without its replay, and nothing if it was taken over', () => {
  const [own, takenOver] = [newData(), newData()];
  const won = walkToAmulet().at(-1);
  own.remove(`replay/${rankRun(own, 'a', won)}`);
  rankRun(takenOver, 'a', { ...won, assisted: true }, true);
  for (const data of [own, takenOver]) runToEnd(judgeStoredRuns(data, amulet.game, amulet.book));
  expect(awardsIn(own, 'amulet')).toEqual(['medal/1/bronze', 'medal/1/gold', 'medal/1/silver']);
  expect(awardsIn(takenOver, 'amulet')).toEqual([]);
});

test('a recording that does not come out as it claims earns nothing', () => {
  const won = walkToAmulet().at(-1);
  expect(featsIn(writeRun(won), amulet)).toEqual(['beeline']);
  expect(featsIn(writeRun({ ...won, state: { ...won.state, score: 9 } }), amulet)).toEqual([]);
});

test('a rewind takes back what its ticks had counted, and what is earned after it has the mark', () => {
  const data = newData();
  const runs = walkToAmulet();
  let cells;
  const onJudged = ({ attempts }) => (cells = attempts.find(({ id }) => id === 'grandTour').count);
  const judge = createJudge({ data, book: amulet.book, opened: runs[0], onJudged });
  runs.slice(0, -1).forEach((run) => judge.follow(run));
  let run = rewind(rewind(runs.at(-2), true), true);
  judge.follow(run);
  expect(cells).toBe(run.ticks);
  while (run.state.status === 'playing')
    judge.follow((run = step(run, amulet.game.bot(run.state), STEP_MODE).run));
  expect(awardsIn(data, 'amulet')).toContain('feat/beeline*');
});

test('a tally keeps little of its past, and a rewind beyond that is judged again', async () => {
  const feats = { steps: { badge: 'hero', counts: () => true, target: 1000 } };
  const runs = [runOf(amulet.game, { level: '@..."' })];
  for (let i = 0; i < 200; i++)
    runs.push(step(runs.at(-1), [i % 2 ? 'left' : 'right'], STEP_MODE).run);
  let tally;
  const onJudged = (it) => (tally = it);
  const judge = createJudge({ data: newData(), book: { feats }, opened: runs[0], onJudged });
  runs.forEach((run) => judge.follow(run));
  expect(tally.earlier.length).toBeLessThan(100);
  for (const ticks of [190, 40, 39]) {
    judge.follow(runs[ticks]);
    await expect.poll(() => tally.attempts[0].count).toBe(ticks);
  }
});

test('a Descent floor that is given up earns nothing, and its seed then earns with the mark', () => {
  const { game, book } = WITH_FEATS.find(({ id }) => id === 'descent');
  const data = newData();
  function play(actionFor) {
    let run = runOf(game, { seed: '1' });
    const judge = createJudge({ data, book, opened: run, onJudged: () => {} });
    while (run.state.status === 'playing' || run.state.status === 'cleared') {
      const from = startNextStage(run) ?? run;
      judge.follow((run = step(from, actionFor(from.state), STEP_MODE).run));
    }
    return judge;
  }
  play(() => ['use']).stop();
  expect(awardsIn(data, 'descent')).toEqual([]);
  play(game.bot);
  return expect.poll(() => awardsIn(data, 'descent')).toContain('feat/perfectDescent*');
});

test('an import keeps the awards of both sides, and each without its mark if either has it so', () => {
  const [here, there] = [newData(), newData()];
  const feats = (...ids) => ids.map((id) => ({ type: 'feat', id }));
  grant(here, smoke.game, feats('allOut', 'everyDrop'), { date: 1, assisted: true });
  grant(here, smoke.game, feats('fireproof'), { date: 3, assisted: false });
  grant(there, smoke.game, feats('allOut', 'doubleTime'), { date: 2, assisted: false });
  grant(there, smoke.game, feats('fireproof'), { date: 2, assisted: true });
  importBackup(here, new TextEncoder().encode(writeBackup(there)));
  expect(awardsIn(here, 'smoke')).toEqual(
    ['allOut', 'doubleTime', 'everyDrop*', 'fireproof'].map((id) => `feat/${id}`),
  );
});

test('the next goal is bronze at first, and then whatever the run came nearest to', () => {
  const data = newData();
  const attempts = firstTally(smoke.book, 1).attempts.map((it) =>
    it.id === 'fireproof' ? { ...it, nearness: 0.5 } : it,
  );
  const goalAt = (score, assisted = false) => {
    const goal = nearestGoal(data, { game: smoke.game, version: 1, score, assisted, attempts });
    return goal.metal ?? goal.id;
  };
  expect(goalAt(100)).toBe('bronze');
  const bronze = { type: 'medal', metal: 'bronze', version: 1 };
  grant(data, smoke.game, [bronze], { date: 1, assisted: true });
  expect([goalAt(100), goalAt(100, true), goalAt(40_000, true)]).toEqual([
    'bronze',
    'fireproof',
    'silver',
  ]);
});
