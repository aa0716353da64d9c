import { offset } from '../../../engine/compass.ts';
import { DIRECTIONS, type Direction } from '../../../engine/grid.ts';
import { sentences } from '../../../engine/language.ts';
import { foeAt } from '../rules/foes.ts';
import { canWalk } from '../rules/hero.ts';
import { cellOf } from '../rules/room.ts';
import type { Rogue } from '../rules/state.ts';
import type { Words } from '../words/en.ts';
import { foeWords, itemWords } from '../words/lookup.ts';
import { nextAction, type Errand, type Goal } from './errands.ts';
import { comingWound, isCalm, isSafe, wouldHit, type Wound } from './forecast.ts';

/** How many straight stretches of a route are said at once. */
const LEGS_SAID = 2;

function sayComing({ by, from }: Wound, say: Words): string {
  if (from) return say.arrowFrom(from);
  return by === 'bomb' ? say.bombDue : foeWords({ kind: by }, say).tooClose;
}

/** Empty when every action is safe, so silence can be trusted. */
export function sayDanger(state: Rogue, say: Words): string {
  if (isCalm(state)) return '';
  const moves = DIRECTIONS.filter((way) => canWalk(state, way));
  const safe = moves.filter((way) => isSafe(state, way));
  const wound = !isSafe(state, 'wait') && comingWound(state);
  if (!wound) {
    const unsafe = moves.filter((way) => !safe.includes(way));
    return unsafe.length > 0 ? say.avoid(unsafe) : '';
  }
  const canParry = state.hero.hasStaff && isSafe(state, 'fire');
  const waysOut = safe.length > 0 || canParry ? say.safe(safe, canParry) : say.trapped;
  return sentences(sayComing(wound, say), waysOut);
}

function sayRoute(route: readonly Direction[], most: number, say: Words): string {
  const turns = route.flatMap((way, i) => (way === route[i - 1] ? [] : [{ way, i }]));
  const legs = turns.map(
    ({ way, i }, leg) => `${(turns[leg + 1]?.i ?? route.length) - i} ${say.compass.toward[way]}`,
  );
  return say.go(legs.slice(0, most).join(', '));
}

function nameOf(goal: Goal, say: Words): string {
  if (goal.type === 'foe') return foeWords(goal.foe, say).name;
  return goal.type === 'item' ? itemWords(goal.item, say).name : say.names[goal.type];
}

/**
 * The goal is named when it is new. After that, only the next stretch of the way is said. It never
 * says to do what is unsafe: the danger is said instead.
 */
export function sayErrand(
  state: Rogue,
  errand: Errand | null,
  novelty: 'new' | 'known',
  say: Words,
): string {
  if (wouldHit(state)) return say.clearShot;
  const isWise = isSafe(state, nextAction(errand));
  if (!errand) return isWise && !isCalm(state) ? say.hold : '';
  const { goal, route, then } = errand;
  const name = nameOf(goal, say);
  const go = route.length > 0 && sayRoute(route, novelty === 'new' ? LEGS_SAID : 1, say);
  const order = isWise ? go || (then === 'use' ? say.inReach(name) : say.hold) : '';
  const isTarget = goal.type === 'foe' && then !== null;
  if (novelty === 'known' || (!isTarget && !(isWise && go))) return order;
  if (goal.type === 'door') return `${name} ${say.leads(goal.exit.prospect, 0)}, ${order}`;
  if (!isTarget) return `${name}, ${order}`;
  const where = offset(state.hero, cellOf(foeAt(state, goal.foe)), say.compass);
  return sentences(`${name}, ${where}`, isWise && go ? say.toAim(go) : order);
}
