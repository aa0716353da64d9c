import * as v from 'valibot';
import type { Game } from '../engine/game.ts';
import type { Level } from '../engine/level/read.ts';
import { hash } from '../engine/random.ts';
import type { Shelf } from '../platform/shelf.ts';
import { readRecording, type Recording } from '../run/format.ts';
import type { Plan } from '../run/seed.ts';
import { isSound, readEntry, time, whole, type Damage } from './entries.ts';

const SaveEntry = v.object({
  /** The slot that it belongs in. */
  slot: v.string(),
  /** The slot of the start screen that the player set out from, which offers it too. */
  origin: v.string(),
  isSeedFixed: v.boolean(),
  savedAt: time,
  stage: whole,
  score: whole,
  run: v.string(),
});

export type SaveEntry = v.InferOutput<typeof SaveEntry>;

export interface Save extends SaveEntry {
  readonly id: string;
  /** As stored, to tell later whether another tab has written since. */
  readonly text: string;
  readonly recording: Recording;
}

/** Names a level by what is played, so that a title in another language is the same level. */
export function levelKey(level: Level | null): string {
  return level ? hash(JSON.stringify(level.sheet)).toString(36) : '';
}

/** Runs with the same slot take each other's place. */
export function slotOf({ game, level, players, seed }: Plan): string {
  return [game.id, levelKey(level), players, seed ?? ''].join('/');
}

export function readRunText(text: string | null, games: readonly Game[]): Recording | Damage {
  const recording = readRecording(text, games);
  if (typeof recording !== 'string') return recording;
  return recording === 'newer' || recording === 'unknown-game' ? 'newer' : 'damaged';
}

export function readSave(id: string, text: string | null, games: readonly Game[]): Save | Damage {
  const entry = readEntry(text, SaveEntry);
  if (!isSound(entry)) return entry;
  const recording = readRunText(entry.run, games);
  return isSound(recording) ? { ...entry, id, text: text ?? '', recording } : recording;
}

/** The newest first. */
export function savesOn(shelf: Shelf, games: readonly Game[]): Save[] {
  return shelf
    .keys('save/')
    .map((key) => readSave(key.slice('save/'.length), shelf.get(key), games))
    .filter(isSound)
    .sort((a, b) => b.savedAt - a.savedAt);
}
