import * as v from 'valibot';
import type { KeyValueStore } from './key-value.ts';
import type { Setup } from '../run/run.ts';
import { utcDate } from '../run/seed.ts';
import { readEntry, whole, type Damage } from './entries.ts';

const DAY_MS = 86_400_000;

export function readDaily(text: string | null): { score: number } | Damage {
  return readEntry(text, v.object({ score: whole }));
}

export function dailyKey(game: string, date: string): string {
  return `daily/${game}/${date}`;
}

/** A daily game begun before midnight still counts when it ends after it. */
export function isDaily({ seed, level }: Setup, now = Date.now()): boolean {
  return !level && (seed === utcDate(now) || seed === utcDate(now - DAY_MS));
}

/** Days in a row on which the daily game was finished. Today does not break it until it is over. */
export function streakIn(entries: KeyValueStore, game: string, now = Date.now()): number {
  const wasPlayed = (daysAgo: number): boolean =>
    entries.get(dailyKey(game, utcDate(now - daysAgo * DAY_MS))) !== null;
  const first = wasPlayed(0) ? 0 : 1;
  let days = 0;
  while (wasPlayed(first + days)) days++;
  return days;
}
