import { IDLE } from '../../../engine/input.ts';
import type { Sheet } from '../../../engine/level/sheet.ts';
import { stream } from '../../../engine/random.ts';
import type { Rules } from '../../../engine/rules.ts';
import type { Tuning } from '../tuning.ts';
import { contentOf, register } from './content.ts';
import { readFloor } from './custom.ts';
import { growFloor } from './floor.ts';
import { roomOf } from './room.ts';
import type { Rogue, RogueEvent } from './state.ts';
import { NO_TALLY } from './tally.ts';
import { stepping } from './tick.ts';

/** What one floor hands on to the next. */
type Progress = Pick<Rogue, 'numbers' | 'kinds' | 'seed' | 'stage' | 'score' | 'tally'>;

function beginFloor(progress: Progress, level: Sheet | null): Rogue {
  const { numbers, kinds, seed, stage, score, tally } = progress;
  const { rooms, start } = level ? readFloor(contentOf(progress), level.rows) : growFloor(progress);
  const { health, shield } = numbers;
  return {
    status: 'playing',
    stage,
    score,
    numbers,
    kinds,
    seed,
    isCustom: level !== null,
    rooms,
    here: rooms.findIndex(({ isVisited }) => isVisited),
    entrance: null,
    hero: {
      x: start.x,
      y: start.y,
      way: 'down',
      stride: 0,
      health,
      // The boss door of floor 1 does not open without the staff.
      hasStaff: stage > 1,
      hasKey: false,
      shield,
      cooldown: 0,
      held: IDLE,
      turns: [],
      wantsFire: false,
      wantsUse: false,
      isLeaning: false,
    },
    arrows: [],
    fireballs: [],
    bombs: [],
    shots: 0,
    clock: 0,
    time: 0,
    gainedAt: 0,
    woundedIn: null,
    tally,
    dropRng: stream(seed, `drops ${stage}`),
    foeRng: stream(seed, `boss ${stage}`),
  };
}

/** The family's rules for a game with these tunings, one for each rules version. */
export function createRules(tunings: readonly Tuning[]): Rules<Rogue, RogueEvent> {
  const versions = tunings.map(({ foes, items, ...numbers }) => ({
    numbers,
    kinds: register({ foes, items }),
  }));
  return {
    ...stepping,
    turnBased: false,
    start({ seed, level, version }) {
      const tuning = versions[version - 1];
      if (!tuning) throw new Error(`There is no rules version ${version}.`);
      return beginFloor({ ...tuning, seed, stage: 1, score: 0, tally: NO_TALLY }, level);
    },
    next: (state) =>
      state.isCustom ? null : beginFloor({ ...state, stage: state.stage + 1 }, null),
    facts(state) {
      const { hero, here, dropRng, foeRng, shots } = state;
      return [here, hero.x, hero.y, hero.health, roomOf(state).foes.length, shots, dropRng, foeRng];
    },
  };
}
