import type { Aids } from '../../../engine/input.ts';
import { secondsOf } from '../units.ts';
import { newFirefighter } from './crew.ts';
import { burns, hitsNeeded } from './flames.ts';
import { randomLayout, levelLayout } from './layout.ts';
import { awarded, type Progress, type Events, type Smoke } from './state.ts';

/** A fresh attempt at a round, with its full time and the scores that it began with. */
export function begin(progress: Progress): Smoke {
  const { tuning, level, banked } = progress;
  const { posts, time, ...layout } = level ? levelLayout(level, tuning) : randomLayout(progress);
  // Field by field, so that every state has one shape and the JavaScript engine copies it fast.
  return {
    tuning,
    seed: progress.seed,
    level,
    players: progress.players,
    stage: progress.stage,
    attempt: progress.attempt,
    banked,
    lives: progress.lives,
    drops: progress.drops,
    status: 'playing',
    score: banked.reduce((sum, score) => sum + score),
    arena: layout.arena,
    hose: layout.hose,
    pace: layout.pace,
    age: 0,
    time: time ?? tuning.clock.base + tuning.clock.perHit * hitsNeeded(layout.flames),
    beat: 0,
    timers: [],
    nextId: layout.flames.length,
    crew: banked.map((score, i) => newFirefighter(posts[i] ?? 0, i === 0 ? 1 : -1, score)),
    flames: layout.flames,
    water: [],
    bonuses: [],
  };
}

export function nextRound(state: Smoke): Smoke | null {
  if (state.level) return null;
  const banked = state.crew.map(({ score }) => score);
  return begin({ ...state, stage: state.stage + 1, attempt: 0, banked });
}

/** One tick of the pause after a lost life. */
export function recover(state: Smoke, events: Events): Smoke {
  if (state.beat > 1) return { ...state, beat: state.beat - 1 };
  events.push({ type: 'restarted' });
  return begin({ ...state, attempt: state.attempt + 1 });
}

function clear(state: Smoke, aids: Aids, events: Events): Smoke {
  const { clock, rounds } = state.tuning;
  const points = aids.noTimeLimit ? 0 : secondsOf(state.time) * clock.pointsPerSecond;
  const share = Math.floor(points / state.players);
  events.push({
    type: 'cleared',
    at: { x: state.arena.width / 2, y: state.arena.floor >> 1 },
    points,
  });
  const status = state.level || state.stage === rounds.length ? 'won' : 'cleared';
  return state.crew.reduce<Smoke>((paid, _, i) => awarded(paid, i, share), { ...state, status });
}

/** The first player that a flame touches, or -1. */
export function whoBurns(state: Smoke): number {
  return state.crew.findIndex(({ x }) => state.flames.some((flame) => burns(flame, x, state)));
}

/** Ends the round, or the attempt at it, if this tick did. */
export function judge(state: Smoke, aids: Aids, events: Events): Smoke {
  if (state.flames.length === 0) return clear(state, aids, events);
  const { beat, firefighter } = state.tuning;
  const by = aids.noDamage ? -1 : whoBurns(state);
  const victim = by < 0 ? undefined : state.crew[by];
  if (victim) {
    events.push({
      type: 'burnt',
      at: { x: victim.x, y: state.arena.floor - firefighter.height },
      by,
    });
  } else if (state.time === 0) events.push({ type: 'timeUp' });
  else return state;
  const lives = state.lives - 1;
  return lives > 0 ? { ...state, lives, beat } : { ...state, lives, status: 'lost' };
}
