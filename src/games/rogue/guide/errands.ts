import { OPPOSITE, same, type Direction, type Point } from '../../../engine/grid.ts';
import type { Action } from '../../../engine/input.ts';
import { doorstep, DOORWAY, isOpen } from '../rules/doors.ts';
import { CRACKED, DOOR, isFinished, isInLine, needsStaff, roomOf } from '../rules/room.ts';
import type { Foe, Howler, Item, Rogue, Stance } from '../rules/state.ts';
import { canUnlock, inReach, type Usable } from '../rules/use.ts';
import { tuningOf } from '../tuning.ts';
import { lineUp } from './aim.ts';
import { exitsOf, type Exit } from './exits.ts';
import { nearest, routeOf } from './ways.ts';

/** Something to do in this room: a walk, then perhaps an action. */
export interface Errand {
  readonly goal: Foe | Item | Usable | (Exit & { readonly kind: 'door' });
  readonly route: readonly Direction[];
  readonly then: 'use' | 'fire' | 'wait' | null;
}

export function nextAction(errand: Errand | null): Action {
  return errand?.route[0] ?? errand?.then ?? 'wait';
}

function walkTo(state: Rogue, goals: readonly (Howler | Item)[]): Errand | null {
  const room = roomOf(state);
  const goalAt = (cell: Point): Howler | Item | undefined => goals.find((it) => same(it, cell));
  // Howlers are best come at from the side: a walk up a line of fire keeps being driven back.
  const isHeadOn = (stance: Stance): boolean =>
    goals.some((goal) => {
      const way = OPPOSITE[stance.way];
      const isAimed = goal.kind === 'howler' && goal.aims.includes(way);
      return isAimed && !same(goal, stance) && isInLine(room, { ...goal, way }, stance);
    });
  const isGoal = (cell: Point): boolean => !!goalAt(cell);
  const end = nearest(state, isGoal, isHeadOn) ?? nearest(state, isGoal);
  const goal = end && goalAt(end);
  return goal ? { goal, route: routeOf(end), then: null } : null;
}

function walkToUse(state: Rogue, goal: Usable): Errand | null {
  const end = nearest(state, (stance) => {
    const thing = inReach(state, stance);
    return thing !== null && same(thing, goal);
  });
  return end ? { goal, route: routeOf(end), then: 'use' } : null;
}

export function fetchItem(state: Rogue, item: Item): Errand | null {
  return item.kind === 'staff'
    ? walkToUse(state, { ...item, kind: 'staff' })
    : walkTo(state, [item]);
}

/** Through a door, or up to its seal to open it. Null when neither can be done yet. */
export function leaveBy(state: Rogue, exit: Exit): Errand | null {
  const { way, glyph } = exit;
  if (glyph === CRACKED) return walkToUse(state, { kind: 'cracked', ...DOORWAY[way] });
  if (glyph !== DOOR) {
    return canUnlock(state) ? walkToUse(state, { kind: 'bossDoor', ...DOORWAY[way] }) : null;
  }
  const end = isOpen(state, way) && nearest(state, (cell) => same(cell, doorstep(way)));
  return end
    ? { goal: { ...exit, kind: 'door' }, route: [...routeOf(end), way], then: null }
    : null;
}

export function isWounded(state: Rogue): boolean {
  return state.hero.health < tuningOf(state).health;
}

/** The most useful thing to do now. The narration tells of it, and the bot does it. */
export function errandOf(state: Rogue): Errand | null {
  const room = roomOf(state);
  const { hasStaff } = state.hero;
  const fetch = (kind: Item['kind']): Errand | null =>
    room.items
      .flatMap((item) => (item.kind === kind && fetchItem(state, item)) || [])
      .sort((a, b) => a.route.length - b.route.length)[0] ?? null;
  const leave = (): Errand | null =>
    exitsOf(state).reduce<Errand | null>((found, exit) => found ?? leaveBy(state, exit), null);

  if (isFinished(room)) return (isWounded(state) ? fetch('heart') : null) ?? leave();
  if (!hasStaff && needsStaff(room)) return leave();
  if (room.foes.length === 0) return fetch('staff') ?? fetch('key');
  const shot = hasStaff ? lineUp(state) : fetch('staff');
  if (shot || state.fireballs.length > 0) return shot;
  const howlers = room.foes.filter((foe) => foe.kind === 'howler');
  return walkTo(state, howlers);
}
