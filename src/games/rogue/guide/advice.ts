import { offset } from '../../../engine/compass.ts';
import { DIRECTIONS, type Direction } from '../../../engine/grid.ts';
import { sentences } from '../../../engine/language.ts';
import { foeAt } from '../rules/foes.ts';
import { canWalk } from '../rules/hero.ts';
import { cellOf } from '../rules/room.ts';
import type { Rogue } from '../rules/state.ts';
import type { Words } from '../words/en.ts';
import { nextAction, type Errand } from './errands.ts';
import { comingWound, isCalm, isSafe, wouldHit } from './forecast.ts';

/** More turns of the way than this are more than a listener keeps in mind. */
const LEGS_SAID = 2;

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
  return sentences(say.coming(wound.by, wound.from), waysOut);
}

function sayRoute(route: readonly Direction[], most: number, say: Words): string {
  const turns = route.flatMap((way, i) => (way === route[i - 1] ? [] : [{ way, i }]));
  const legs = turns.map(
    ({ way, i }, leg) => `${(turns[leg + 1]?.i ?? route.length) - i} ${say.compass.toward[way]}`,
  );
  return say.go(legs.slice(0, most).join(', '));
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
  const name = say.names[goal.kind];
  const go = route.length > 0 && sayRoute(route, novelty === 'new' ? LEGS_SAID : 1, say);
  const order = isWise ? go || (then === 'use' ? say.inReach(name) : say.hold) : '';
  const isTarget = 'id' in goal && then !== null;
  if (novelty === 'known' || (!isTarget && !(isWise && go))) return order;
  if (goal.kind === 'door') return `${name} ${say.leads(goal.prospect, 0)}, ${order}`;
  if (!isTarget) return `${name}, ${order}`;
  const where = offset(state.hero, cellOf(foeAt(state, goal)), say.compass);
  return sentences(`${name}, ${where}`, isWise && go ? say.toAim(go) : order);
}
