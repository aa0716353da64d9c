import { IDLE, type Aids, type Input } from '../../../engine/input.ts';
import type { Tick } from '../../../engine/rules.ts';
import { flyArrows, shootArrows } from './arrows.ts';
import { cast, flyFireballs } from './fireballs.ts';
import { actFoes } from './foes.ts';
import { collide } from './harm.ts';
import { notePresses, walk } from './hero.ts';
import { conclude } from './outcome.ts';
import { stirRelics } from './relics.ts';
import type { Draft, Rogue, RogueEvent } from './state.ts';
import { keepTally } from './tally.ts';
import { interact } from './use.ts';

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
  if (hero.heat > 0) hero.heat--;

  notePresses(draft, input);
  walk(draft, input, events);
  interact(draft, input, events);
  cast(draft, input, events);
  flyArrows(draft);
  flyFireballs(draft, events);
  shootArrows(draft, events);
  actFoes(draft, events, aids);
  collide(draft, aids, events);
  conclude(draft, state, events);
  keepTally(draft, events);
  stirRelics(draft, events);
  return { state: draft, events };
}

/** The part of the rules that plays a step. It is the same for every game of the family. */
export const stepping = {
  stepTicks: 10,
  tick,
  isSettled: ({ hero }: Rogue): boolean => hero.stride === 0 && hero.turns.length === 0,
};
