import { IDLE, type Aids, type Input } from '../../../engine/input.ts';
import { stream } from '../../../engine/random.ts';
import type { StartOptions, Rules, Tick } from '../../../engine/rules.ts';
import { tuningOf } from '../tuning.ts';
import { moveBoss } from './boss.ts';
import { readFloor } from './custom.ts';
import { growFloor } from './floor.ts';
import { shootArrows } from './foes.ts';
import { collide } from './harm.ts';
import { notePresses, walk } from './hero.ts';
import { conclude } from './outcome.ts';
import { roomOf } from './room.ts';
import { cast, flyArrows, flyFireballs } from './shots.ts';
import type { Draft, Rogue, RogueEvent } from './state.ts';
import { interact } from './use.ts';

/** Every floor but the first is begun with the staff, which its boss door asked for. */
function begin(
  { seed, version, level }: Omit<StartOptions, 'players'>,
  stage = 1,
  score = 0,
): Rogue {
  const { rooms, start } = level ? readFloor(level.rows) : growFloor({ seed, version, stage });
  const { health, shield } = tuningOf({ version });
  return {
    status: 'playing',
    stage,
    score,
    version,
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
    dropRng: stream(seed, `drops ${stage}`),
    bossRng: stream(seed, `boss ${stage}`),
  };
}

function tick(state: Rogue, inputs: readonly Input[], aids: Aids): Tick<Rogue, RogueEvent> {
  const input = inputs[0] ?? IDLE;
  const events: RogueEvent[] = [];
  const hero = { ...state.hero };
  const draft: Draft = { ...state };
  draft.hero = hero;
  draft.clock++;
  draft.time++;
  if (hero.shield > 0) hero.shield--;
  if (hero.cooldown > 0) hero.cooldown--;

  notePresses(draft, input);
  walk(draft, input, events);
  interact(draft, input, events);
  cast(draft, input, events);
  flyArrows(draft);
  flyFireballs(draft, events);
  shootArrows(draft, events);
  moveBoss(draft, events);
  collide(draft, aids, events);
  conclude(draft, state, events);
  return { state: draft, events };
}

export const rules: Rules<Rogue, RogueEvent> = {
  turnBased: false,
  stepTicks: 10,
  start: (options) => begin(options),
  tick,
  isSettled: ({ hero }) => hero.stride === 0 && hero.turns.length === 0,
  next: ({ isCustom, seed, version, stage, score }) =>
    isCustom ? null : begin({ seed, version, level: null }, stage + 1, score),
  facts(state) {
    const { hero, here, dropRng, bossRng, shots } = state;
    return [here, hero.x, hero.y, hero.health, roomOf(state).foes.length, shots, dropRng, bossRng];
  },
};
