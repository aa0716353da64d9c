import { stream } from '../../../engine/random.ts';
import type { Rules } from '../../../engine/rules.ts';
import type { Tuning } from '../tuning.ts';
import { begin, nextRound } from './rounds.ts';
import type { Smoke, SmokeEvent } from './state.ts';
import { STEP_TICKS, tick } from './tick.ts';

/** The family's rules, for a game with one tuning per rules version. */
export function createRules(tunings: readonly Tuning[]): Rules<Smoke, SmokeEvent> {
  return {
    turnBased: false,
    stepTicks: STEP_TICKS,
    start({ seed, level, players, version }) {
      const tuning = tunings[version - 1];
      if (!tuning) throw new Error(`This game has no rules version ${version}.`);
      return begin({
        tuning,
        seed,
        level,
        players,
        stage: 1,
        attempt: 0,
        banked: Array<number>(players).fill(0),
        lives: tuning.lives.first,
        drops: stream(seed, 'drops'),
      });
    },
    tick,
    isSettled: (state) => state.beat === 0,
    next: nextRound,
    facts: ({ lives, time, drops, crew, flames }) => [
      lives,
      time,
      drops,
      ...crew.map(({ x }) => x),
      ...flames.flatMap(({ x, y }) => [x, y]),
    ],
  };
}
