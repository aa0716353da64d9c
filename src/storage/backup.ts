import * as v from 'valibot';
import { hash } from '../engine/random.ts';
import { decodeText, withoutLitter } from '../engine/text.ts';
import type { PlayerData } from './player-data.ts';
import { readDaily } from './daily.ts';
import { damageOf, keptKey } from './damage.ts';
import { isValid, readEntry, writeEntry, type Damage } from './entries.ts';
import { readSave } from './saves.ts';
import { pruneScores, readScore } from './scores.ts';

/** More than any browser lets a site store, in any encoding. */
export const MOST_BACKUP_BYTES = 25_000_000;

const KIND = 'grid-arcade-data';
const Backup = v.object({ kind: v.literal(KIND), entries: v.record(v.string(), v.string()) });

export function writeBackup({ entries }: PlayerData): string {
  const all = Object.fromEntries(entries.keys().map((key) => [key, entries.get(key)]));
  return writeEntry({ kind: KIND, entries: all });
}

/** Adds a backup's entries to the player's data, and says how many it had. No score or save is lost. */
export function importBackup(data: PlayerData, bytes: Uint8Array): number | Damage | 'too-long' {
  if (bytes.length > MOST_BACKUP_BYTES) return 'too-long';
  const backup = readEntry(withoutLitter(decodeText(bytes)), Backup);
  if (!isValid(backup)) return backup;
  const entries = new Map(Object.entries(backup.entries));
  // Replays come with their scores.
  for (const [key, text] of entries) {
    if (!key.startsWith('replay/')) merge(data, key, text, entries.get(replayKey(key)));
  }
  pruneScores(data.entries);
  return entries.size;
}

function replayKey(scoreKey: string): string {
  return scoreKey.replace(/^score\//, 'replay/');
}

function merge(data: PlayerData, key: string, text: string, replay?: string): void {
  const { entries, cards } = data;
  const old = entries.get(key);
  const damage = damageOf(key, text, cards);
  const scoreOf = (entry: string | null): number => {
    const read = key.startsWith('score/') ? readScore(entry) : readDaily(entry);
    return isValid(read) ? read.score : -1;
  };

  if (old === null || old === text) data.store(key, text);
  else if (damage) return data.store(keptKey({ key, text, damage }), text);
  else if (key.startsWith('setting/')) data.replace(key, text);
  else if (key.startsWith('save/')) {
    // The same run went on in both browsers, so both are kept.
    const isOwnValid = isValid(readSave('', old, cards));
    data.replace(isOwnValid ? `${key}-${hash(text).toString(36)}` : key, text);
  } else if (scoreOf(text) > scoreOf(old)) data.replace(key, text);
  else return;

  if (replay && key.startsWith('score/')) data.replace(replayKey(key), replay);
}
