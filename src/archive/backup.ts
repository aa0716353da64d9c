import * as v from 'valibot';
import { hash } from '../engine/random.ts';
import { decodeText, withoutLitter } from '../engine/text.ts';
import type { Archive } from './archive.ts';
import { readDaily } from './daily.ts';
import { damageOf, keptKey } from './damage.ts';
import { isSound, readEntry, writeEntry, type Damage } from './entries.ts';
import { readSave } from './saves.ts';
import { pruneScores, readScore } from './scores.ts';

/** More than any browser lets a site store, in any encoding. */
export const MOST_BACKUP_BYTES = 25_000_000;

const KIND = 'grid-arcade-data';
const Backup = v.object({ kind: v.literal(KIND), entries: v.record(v.string(), v.string()) });

export function writeBackup({ shelf }: Archive): string {
  const entries = Object.fromEntries(shelf.keys().map((key) => [key, shelf.get(key)]));
  return writeEntry({ kind: KIND, entries });
}

/** Adds a backup's entries to the archive, and says how many it had. No score or save is lost. */
export function importBackup(archive: Archive, bytes: Uint8Array): number | Damage | 'too-long' {
  if (bytes.length > MOST_BACKUP_BYTES) return 'too-long';
  const backup = readEntry(withoutLitter(decodeText(bytes)), Backup);
  if (!isSound(backup)) return backup;
  const entries = new Map(Object.entries(backup.entries));
  // Replays come with their scores.
  for (const [key, text] of entries) {
    if (!key.startsWith('replay/')) merge(archive, key, text, entries.get(replayKey(key)));
  }
  pruneScores(archive.shelf);
  return entries.size;
}

function replayKey(scoreKey: string): string {
  return scoreKey.replace(/^score\//, 'replay/');
}

function merge(archive: Archive, key: string, text: string, replay?: string): void {
  const { shelf, games } = archive;
  const old = shelf.get(key);
  const damage = damageOf(key, text, games);
  const scoreOf = (entry: string | null): number => {
    const read = key.startsWith('score/') ? readScore(entry) : readDaily(entry);
    return isSound(read) ? read.score : -1;
  };

  if (old === null || old === text) archive.store(key, text);
  else if (damage) return archive.store(keptKey({ key, text, damage }), text);
  else if (key.startsWith('setting/')) archive.replace(key, text);
  else if (key.startsWith('save/')) {
    // The same run went on in both browsers, so both are kept.
    const isOwnSound = isSound(readSave('', old, games));
    archive.replace(isOwnSound ? `${key}-${hash(text).toString(36)}` : key, text);
  } else if (scoreOf(text) > scoreOf(old)) archive.replace(key, text);
  else return;

  if (replay && key.startsWith('score/')) archive.replace(replayKey(key), replay);
}
