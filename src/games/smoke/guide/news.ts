import type { StepResult } from '../../../engine/guide.ts';
import { has } from '../../../engine/rules.ts';
import { BONUSES, type BonusKind } from '../content.ts';
import { wayOf } from '../rules/crew.ts';
import type { EventType, Smoke, SmokeEvent } from '../rules/state.ts';
import { outlooksOf } from './advice.ts';
import { isAtWall, roofOver, stepsTo, xOf } from './places.ts';

export type Step = StepResult<Smoke, SmokeEvent>;

const SETBACKS: readonly EventType[] = ['burnt', 'timeUp', 'hurry'];

function bonusesByUrgency({ tuning }: Smoke): BonusKind[] {
  return [...tuning.content.bonuses].sort((a, b) => BONUSES[b].urgency - BONUSES[a].urgency);
}

/** The events that are spoken even in real time, most urgent first. */
export function alertTypes(state: Smoke): EventType[] {
  return [...SETBACKS, ...bonusesByUrgency(state).filter((kind) => BONUSES[kind].urgency > 0)];
}

/** The events that stop a repeated action. A hit does not: the player was told that it would land. */
export function newsTypes(state: Smoke): EventType[] {
  return [...SETBACKS, ...bonusesByUrgency(state)];
}

export function isNews({ before, after, events, actions }: Step): boolean {
  if (after.status !== 'playing' || has(events, ...newsTypes(after), 'dropped')) return true;
  return outlooksOf(after).some(({ best, isTrapped, target }, player) => {
    const action = actions[player] ?? 'wait';
    const way = wayOf(action);
    const [from, x] = [xOf(before, player), xOf(after, player)];
    const mayRepeat = best.includes(way !== 0 || action === 'fire' ? action : 'wait');
    // Someone who keeps shooting wants to know when to stop; anyone else, when to start.
    const isNewTarget =
      action === 'fire' ? !target : target && target !== outlooksOf(before)[player]?.target;
    return (
      isTrapped ||
      !mayRepeat ||
      isNewTarget ||
      isAtWall(after, x, way) ||
      roofOver(after.arena, x) !== roofOver(before.arena, from) ||
      (way !== 0 && after.bonuses.some((bonus) => stepsTo(bonus, x) === 0))
    );
  });
}
