// Decides from a run's events how far it has come with each feat. Everything here is pure.

import type { Feat, FeatBook, Trigger } from '../engine/feats.ts';
import type { GameEvent, GameState } from '../engine/rules.ts';
import { replayTick } from '../run/playback.ts';
import type { Run } from '../run/run.ts';

/** Where a run stands with one feat. */
export interface Attempt {
  readonly id: string;
  readonly feat: Feat;
  readonly count: number;
  /** The keys that have been counted, for a feat that counts each only once. */
  readonly keys: readonly (string | number)[];
  /** How many events have ruined the current attempt. */
  readonly slips: number;
  /** The highest count of the run that no slip came before. */
  readonly bestCount: number;
  /** How near the run has come, from 0 to 1. Only 1 earns the feat. */
  readonly nearness: number;
}

/** The attempts as a tick left them. */
interface Standing {
  readonly tick: number;
  readonly attempts: readonly Attempt[];
}

export interface Tally extends Standing {
  /** The last few standings before this one, oldest first, for a rewind to go back to. */
  readonly earlier: readonly Standing[];
}

/** Keeping them all would make a run's memory grow for as long as it is played. */
const MOST_STANDINGS_KEPT = 50;

export interface TalliedRun {
  readonly run: Run;
  readonly tally: Tally;
}

const FRESH = { count: 0, keys: [], slips: 0 };

/** Returns the tally of a run that has not begun, with the feats that its rules version has. */
export function firstTally({ feats }: FeatBook, version: number): Tally {
  const attempts = Object.entries(feats)
    .filter(([, { since = 1 }]) => since <= version)
    .map(([id, feat]) => ({ id, feat, ...FRESH, bestCount: 0, nearness: 0 }));
  return { tick: 0, attempts, earlier: [] };
}

export const isAchieved = ({ nearness }: Attempt): boolean => nearness === 1;

function counted(attempt: Attempt, event: GameEvent, state: GameState): Attempt {
  const { feat, slips, keys } = attempt;
  const key = feat.keyOf?.(event, state);
  if (key !== undefined && keys.includes(key)) return attempt;
  const count = feat.measure?.(state) ?? attempt.count + 1;
  // A floor that cost one wound was a nearer miss than a floor that cost five.
  const nearness = Math.min(1, count / (feat.target ?? 1)) / (1 + slips);
  return {
    ...attempt,
    count,
    keys: key === undefined ? keys : [...keys, key],
    bestCount: Math.max(attempt.bestCount, slips > 0 ? 0 : count),
    nearness: Math.max(attempt.nearness, nearness),
  };
}

function afterTick(from: Attempt, state: GameState, events: readonly GameEvent[]): Attempt {
  const { ruinedBy, counts, restartsAfter } = from.feat;
  let attempt = from;
  for (const event of events) {
    if (isAchieved(attempt)) break;
    const matches = (trigger: Trigger<GameState, GameEvent> = []): boolean =>
      typeof trigger === 'function' ? trigger(event, state, events) : trigger.includes(event.type);
    if (matches(ruinedBy)) attempt = { ...attempt, slips: attempt.slips + 1 };
    if (matches(counts)) attempt = counted(attempt, event, state);
    if (matches(restartsAfter)) attempt = { ...attempt, ...FRESH };
  }
  return attempt;
}

/** Plays recorded inputs, and tallies what happens in each of their ticks. */
export function tallyTicks(from: TalliedRun, codes: Uint16Array): TalliedRun {
  let { run, tally } = from;
  for (const code of codes) {
    const played = replayTick(run, code);
    run = played.run;
    if (played.events.length === 0) continue;
    const { earlier, ...last } = tally;
    const attempts = last.attempts.map((it) => afterTick(it, played.run.state, played.events));
    if (attempts.some((it, i) => it !== last.attempts[i]))
      tally = {
        tick: run.ticks,
        attempts,
        earlier: [...earlier, last].slice(-MOST_STANDINGS_KEPT),
      };
  }
  return { run, tally };
}

/** Returns the tally as it was at an earlier tick, or undefined if that is too far back. */
export function tallyAt(latest: Tally, tick: number): Tally | undefined {
  if (latest.tick <= tick) return latest;
  const earlier = latest.earlier.filter((it) => it.tick <= tick);
  const last = earlier.pop();
  return last && { ...last, earlier };
}
