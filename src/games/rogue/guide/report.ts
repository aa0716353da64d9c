import { offset } from '../../../engine/compass.ts';
import { isDirection, moved, same } from '../../../engine/grid.ts';
import type { StepResult } from '../../../engine/guide.ts';
import type { Action } from '../../../engine/input.ts';
import { sentences } from '../../../engine/language.ts';
import { has } from '../../../engine/rules.ts';
import { isInBlast } from '../rules/bombs.ts';
import { contentOf, foeDefinition, itemDefinition } from '../rules/content.ts';
import { itemsTaken, ofType } from '../rules/events.ts';
import { canWalk } from '../rules/hero.ts';
import { groundAt, roomOf, solidItemAt } from '../rules/room.ts';
import type { Rogue, RogueEvent } from '../rules/state.ts';
import { inReach } from '../rules/use.ts';
import type { Name, Words } from '../words/en.ts';
import { foeWords, itemWords } from '../words/lookup.ts';
import { sayDanger, sayErrand } from './advice.ts';
import { errandOf, nextAction, type Errand } from './errands.ts';
import { foesHit, isCalm, isSafe, wouldHit } from './forecast.ts';
import { sayEvents, sayRefusal } from './news.ts';

type Steps = StepResult<Rogue, RogueEvent>;

const BLOCKERS: Readonly<Record<string, Name>> = {
  '#': 'wall',
  o: 'rock',
  '=': 'pit',
  '+': 'shut',
  '%': 'cracked',
  '&': 'bossDoor',
};

/** Events that do not stop a walk or a wait. Automatic fire casts all the time. */
const ROUTINE = ['walked', 'shot', 'cast', 'fizzled', 'exploded'];

function isRoutine(state: Rogue, { type }: RogueEvent): boolean {
  return (
    ROUTINE.includes(type) || contentOf(state).foes.some(({ sounds }) => sounds[type]?.isRoutine)
  );
}

/** What the hero is facing and cannot walk onto. */
function sayBlocker(state: Rogue, say: Words): string {
  const room = roomOf(state);
  const { way } = state.hero;
  const cell = moved(state.hero, way);
  const item = solidItemAt(room, cell);
  const name = item
    ? itemWords(item, say).name
    : say.names[BLOCKERS[groundAt(room, cell)] ?? 'wall'];
  return `${name} ${say.compass.toward[way]}`;
}

/** What came of the action. It goes by the state, since a held key gives no second event. */
function sayOutcome({ before, after, events, actions: [action] }: Steps, say: Words): string {
  const { hero } = after;
  if (action === 'fire') {
    if (!hero.hasStaff) return say.noStaff;
    if (!has(events, 'cast')) return say.recharging;
    if (has(events, 'killed', 'struck', 'wounded', 'burnt')) return '';
    return foesHit(after, 'wait').length > foesHit(before, 'wait').length ? say.onTarget : say.wide;
  }
  if (action === 'use') {
    const tookItem = itemsTaken(events).some((item) => itemDefinition(item).isSolid);
    if (tookItem || has(events, 'crumbled', 'unlocked', 'refused')) return '';
    return inReach(after) ? sayRefusal(after, say) : say.texts.sounds.fumbled;
  }
  if (action === 'wait' || (has(events, 'walked', 'entered') && !has(events, 'bumped'))) return '';
  return canWalk(after, hero.way) ? '' : sayBlocker(after, say);
}

function sayKills({ after, events }: Steps, say: Words): string {
  const [first, ...more] = ofType(events, 'killed');
  if (!first) return '';
  const { length: left } = roomOf(after).foes;
  const killed =
    more.length > 0 ? say.killedMany(more.length + 1) : foeWords({ kind: first.foe }, say).killed;
  return left > 0 ? `${killed}, ${say.left(left)}` : killed;
}

function sayFight(steps: Steps, say: Words): string {
  const { before, after, events } = steps;
  const bomb = after.bombs.findLast((it) => !before.bombs.includes(it));
  const blast = after.bombs.find((it) => isInBlast(it, after.hero));
  const isNewBlast = blast && (blast === bomb || !isInBlast(blast, before.hero));
  const told = isNewBlast ? blast : bomb;
  return sentences(
    sayKills(steps, say),
    told && `${say.names.bomb}, ${offset(after.hero, told, say.compass)}`,
    isNewBlast && say.inBlast,
    ...(['burnt', 'exploded'] as const).map((it) => has(events, it) && say.texts.sounds[it]),
  );
}

function isSameGoal(a: Errand | null, b: Errand | null): boolean {
  if (!a || !b) return a === b;
  const [was, goal] = [a.goal, b.goal];
  if (was.type === 'foe' && goal.type === 'foe') {
    // A foe that has teleported counts as a new goal, so that its place is said again.
    return was.foe.id === goal.foe.id && (foeDefinition(goal.foe).walks || same(was.foe, goal.foe));
  }
  if (was.type === 'item' && goal.type === 'item') return same(was.item, goal.item);
  return (
    'exit' in was && 'exit' in goal && was.type === goal.type && was.exit.way === goal.exit.way
  );
}

function sayGuidance({ before, after }: Steps, say: Words): string {
  const [last, errand] = [errandOf(before), errandOf(after)];
  const isSameRoom = before.here === after.here;
  const isKnown = isSameRoom && isSameGoal(last, errand);
  // A foe to trample, or a required item in a new room, was named among the room's contents.
  const goal = errand?.goal;
  const isNamed =
    (goal?.type === 'foe' && !errand?.then) ||
    (goal?.type === 'item' && !isSameRoom && itemDefinition(goal.item).isRequired);
  const advice = sayErrand(after, errand, isKnown || isNamed ? 'known' : 'new', say);
  const isStill = isKnown && same(before.hero, after.hero) && before.hero.way === after.hero.way;
  const isStale = isStill && !wouldHit(after) && advice === sayErrand(before, last, 'known', say);
  return isStale ? '' : advice;
}

export function report(steps: Steps, say: Words): string {
  const { after, events } = steps;
  const said = sentences(
    sayDanger(after, say),
    sayOutcome(steps, say),
    sayFight(steps, say),
    sayEvents(after, events, say),
    sayGuidance(steps, say),
  );
  return said || sentences(say.allClear);
}

export function isNews({ before, after, events, actions: [action = 'wait'] }: Steps): boolean {
  if (action === 'fire' || action === 'use') return true;
  const isEventful = events.some((event) => !isRoutine(after, event));
  if (isEventful || !isSafe(after, action) || wouldHit(after)) return true;

  const [meant, next] = [nextAction(errandOf(before)), nextAction(errandOf(after))];
  // A walk stops at an obstacle or where the route turns. A wait stops when it is safe to go on.
  if (isDirection(action)) return !canWalk(after, action) || (next !== action && next !== meant);
  const canGo = (state: Rogue, move: Action): boolean => move !== 'wait' && isSafe(state, move);
  return isCalm(after) || (canGo(after, next) && !canGo(before, meant));
}
