import { hash } from '../engine/random.ts';
import { writeRun } from '../run/format.ts';
import type { Run } from '../run/run.ts';
import { dailyKey, isDaily, readDaily } from './daily.ts';
import { isValid, writeEntry, type Damage } from './entries.ts';
import type { PlayerData } from './player-data.ts';
import { pruneScores, readScore, scoreEntryOf, tableOf } from './scores.ts';

function beats(score: number, old: { score: number } | Damage): boolean {
  return !isValid(old) || score > old.score;
}

export function isRanked({ entries }: PlayerData, runId: string): boolean {
  return entries.keys(`score/${runId}-`).length > 0;
}

/** Ranks a run, or improves its earlier place. Returns the id of its score. */
export function rank(data: PlayerData, runId: string, run: Run): string {
  const { entries } = data;
  const entry = scoreEntryOf(run, Date.now());
  const id = `${runId}-${hash(tableOf(entry)).toString(36)}`;
  const old = readScore(entries.get(`score/${id}`));
  if (beats(entry.score, old)) {
    const won = entry.won || (isValid(old) && old.won);
    data.replace(`score/${id}`, writeEntry({ ...entry, won }));
    pruneScores(entries);
    if (entries.get(`score/${id}`) !== null) data.replace(`replay/${id}`, writeRun(run));
  }
  const day = dailyKey(entry.game, entry.seed);
  if (isDaily(run.setup) && beats(entry.score, readDaily(entries.get(day)))) {
    data.replace(day, writeEntry({ score: entry.score }));
  }
  return id;
}
