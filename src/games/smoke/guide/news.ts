import type { StepResult } from '../../../engine/guide.ts';
import { has } from '../../../engine/rules.ts';
import { wayOf } from '../rules/crew.ts';
import type { Smoke, SmokeEvent } from '../rules/state.ts';
import { outlooksOf } from './advice.ts';
import { isAtWall, roofOver, stepsTo, xOf } from './places.ts';

export type Step = StepResult<Smoke, SmokeEvent>;
export type EventType = SmokeEvent['type'];

/** Worth speaking of even in real time. */
export const ALERTS: readonly EventType[] = ['burnt', 'timeUp', 'hurry', 'life', 'double'];

/** Worth stopping for. A hit is not: it was foretold, and it is told at the next stop. */
export const NEWS: readonly EventType[] = [...ALERTS, 'coin'];

export function isNews({ before, after, events, actions }: Step): boolean {
  if (after.status !== 'playing' || has(events, ...NEWS, 'dropped')) return true;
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
