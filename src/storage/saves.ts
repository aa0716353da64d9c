import type { Card } from '../engine/card.ts';
import type { Level } from '../engine/level/read.ts';
import { hash } from '../engine/random.ts';
import { readRunHeading, type RunHeading } from '../run/format.ts';
import { fixedSeed, type Plan } from '../run/seed.ts';
import { isValid, readEntry, time, whole, type Damage } from './entries.ts';
import type { KeyValueStore } from './key-value.ts';
import type { PlayerData } from './player-data.ts';
import * as v from 'valibot';

const SaveEntry = v.object({
  /** The slot that it belongs in. */
  slot: v.string(),
  /** The slot of the setup screen that the player set out from, which offers it too. */
  origin: v.string(),
  isSeedFixed: v.boolean(),
  savedAt: time,
  stage: whole,
  score: whole,
  run: v.string(),
});

export type SaveEntry = v.InferOutput<typeof SaveEntry>;

export interface Save extends SaveEntry, RunHeading {
  readonly id: string;
  /** As stored, to tell later whether another tab has written since. */
  readonly text: string;
}

/** Names a level by what is played, so that a title in another language is the same level. */
export function levelKey(level: Level | null): string {
  return level ? hash(JSON.stringify(level.sheet)).toString(36) : '';
}

/** Runs with the same slot take each other's place. */
export function slotOf({ game, level, players, seed }: Plan<Card>): string {
  return [game.id, levelKey(level), players, seed ?? ''].join('/');
}

export function readRunText(text: string | null, cards: readonly Card[]): RunHeading | Damage {
  const recording = readRunHeading(text, cards);
  if (typeof recording !== 'string') return recording;
  return recording === 'newer' || recording === 'unknown-game' ? 'newer' : 'damaged';
}

export function readSave(id: string, text: string | null, cards: readonly Card[]): Save | Damage {
  const entry = readEntry(text, SaveEntry);
  if (!isValid(entry)) return entry;
  const recording = readRunText(entry.run, cards);
  return isValid(recording) ? { ...entry, id, text: text ?? '', ...recording } : recording;
}

/** The newest first. */
export function savesIn(entries: KeyValueStore, cards: readonly Card[]): Save[] {
  return entries
    .keys('save/')
    .map((key) => readSave(key.slice('save/'.length), entries.get(key), cards))
    .filter(isValid)
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** The slot of a plan's next run, with the daily game's seed as today's date. */
export function slotFor(plan: Plan<Card>): string {
  return slotOf({ ...plan, seed: fixedSeed(plan) });
}

/** The unfinished runs that a setup screen offers: its own first, then those begun from it. */
export function savesFor(
  { entries, cards }: PlayerData,
  plan: Plan<Card>,
): { own: Save[]; others: Save[] } {
  const saves = savesIn(entries, cards);
  const isOwn = (save: Save): boolean => save.slot === slotFor(plan);
  return {
    own: saves.filter(isOwn),
    others: saves.filter((save) => !isOwn(save) && save.origin === slotOf(plan)),
  };
}
