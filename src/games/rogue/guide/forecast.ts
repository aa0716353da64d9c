import { DIRECTIONS } from '../../../engine/grid.ts';
import type { Action } from '../../../engine/input.ts';
import { tryStep, type Tick } from '../../../engine/rules.ts';
import { ofType } from '../rules/events.ts';
import { canWalk } from '../rules/hero.ts';
import { roomOf } from '../rules/room.ts';
import type { FamilyEvent, Rogue, RogueEvent } from '../rules/state.ts';
import { stepping } from '../rules/tick.ts';

export type Wound = Extract<FamilyEvent, { type: 'hurt' }>;

/** Steps to look ahead: enough to walk out of blasts that overlap. */
export const HORIZON = 5;

function after(state: Rogue, action: Action): Tick<Rogue, RogueEvent> {
  return tryStep(stepping, state, [action]);
}

export function woundIn(events: readonly RogueEvent[]): Wound | undefined {
  return ofType(events, 'hurt').at(-1);
}

export function isCalm(state: Rogue): boolean {
  const { status, arrows, bombs } = state;
  return status !== 'playing' || roomOf(state).foes.length + arrows.length + bombs.length === 0;
}

/** Waiting, and the moves that go somewhere. */
export function choices(state: Rogue): Action[] {
  return ['wait', ...DIRECTIONS.filter((way) => canWalk(state, way))];
}

/** Whether an action does no harm, and leaves a way to avoid harm in the steps after it. */
export function isSafe(from: Rogue, first: Action, horizon = HORIZON): boolean {
  // Danger hardly depends on how a cell was reached, so a dead end is not tried twice.
  const deadEnds = new Set<string>();
  function survives(state: Rogue, action: Action, steps: number): boolean {
    if (isCalm(state)) return true;
    const { state: next, events } = after(state, action);
    const place = [next.hero.x, next.hero.y, steps].join();
    if (woundIn(events) || deadEnds.has(place)) return false;
    if (steps === 1 || choices(next).some((it) => survives(next, it, steps - 1))) return true;
    deadEnds.add(place);
    return false;
  }
  return survives(from, first, horizon);
}

/** What would hurt a hero who stood still. */
export function comingWound(state: Rogue, steps = HORIZON): Wound | undefined {
  if (steps === 0 || isCalm(state)) return undefined;
  const next = after(state, 'wait');
  return woundIn(next.events) ?? comingWound(next.state, steps - 1);
}

/** The ids of the foes that fireballs hit, if the hero does this and then waits for them to land. */
export function foesHit(from: Rogue, action: 'fire' | 'wait'): number[] {
  if (isCalm(from) || (action === 'wait' && from.fireballs.length === 0)) return [];
  let { state } = after(from, action);
  while (state.fireballs.length > 0 && !isCalm(state)) state = after(state, 'wait').state;
  const left = roomOf(state).foes;
  return roomOf(from)
    .foes.filter((foe) => {
      const later = left.find(({ id }) => id === foe.id);
      return !later || later.hits > foe.hits;
    })
    .map(({ id }) => id);
}

/** Whether a shot now would hit something that no earlier one is about to. */
export function wouldHit(state: Rogue): boolean {
  return state.hero.hasStaff && foesHit(state, 'fire').length > foesHit(state, 'wait').length;
}
