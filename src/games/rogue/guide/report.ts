import { offset } from '../../../engine/compass.ts';
import { isDirection, moved, same } from '../../../engine/grid.ts';
import type { StepResult } from '../../../engine/guide.ts';
import type { Action } from '../../../engine/input.ts';
import { sentences } from '../../../engine/language.ts';
import { has } from '../../../engine/rules.ts';
import { isInBlast } from '../rules/harm.ts';
import { canWalk } from '../rules/hero.ts';
import { groundAt, roomOf } from '../rules/room.ts';
import type { Rogue, RogueEvent } from '../rules/state.ts';
import { inReach } from '../rules/use.ts';
import type { Name, Words } from '../words/en.ts';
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
const ROUTINE = ['walked', 'warned', 'shot', 'cast', 'fizzled', 'shimmered', 'exploded'];

/** What came of the action. It goes by the state, since a held key gives no second event. */
function sayOutcome({ before, after, events, actions: [action] }: Steps, say: Words): string {
  const { hero } = after;
  if (action === 'fire') {
    if (!hero.hasStaff) return say.noStaff;
    if (!has(events, 'cast')) return say.recharging;
    if (has(events, 'killed', 'struck', 'burnt')) return '';
    return foesHit(after, 'wait').length > foesHit(before, 'wait').length ? say.onTarget : say.wide;
  }
  if (action === 'use') {
    if (has(events, 'staff', 'crumbled', 'unlocked', 'refused')) return '';
    return inReach(after) ? sayRefusal(after, say) : say.texts.sounds.fumbled;
  }
  if (action === 'wait' || (has(events, 'walked', 'entered') && !has(events, 'bumped'))) return '';
  const blocker = BLOCKERS[groundAt(roomOf(after), moved(hero, hero.way))] ?? 'staff';
  return canWalk(after, hero.way) ? '' : `${say.names[blocker]} ${say.compass.toward[hero.way]}`;
}

function sayFight({ before, after, events }: Steps, say: Words): string {
  const kills = events.filter((event) => event.type === 'killed');
  const { length: left } = roomOf(after).foes;
  const bomb = has(events, 'teleported') && after.bombs.at(-1);
  const blast = after.bombs.find((it) => isInBlast(it, after.hero));
  const isNewBlast = blast && (blast === bomb || !isInBlast(blast, before.hero));
  const told = isNewBlast ? blast : bomb;
  return sentences(
    kills[0] && say.killed(kills[0].foe, kills.length) + (left > 0 ? `, ${say.left(left)}` : ''),
    told && `${say.names.bomb}, ${offset(after.hero, told, say.compass)}`,
    isNewBlast && say.inBlast,
    ...(['burnt', 'exploded'] as const).map((it) => has(events, it) && say.texts.sounds[it]),
  );
}

function isSameGoal(a: Errand | null, b: Errand | null): boolean {
  if (!a || !b || a.goal.kind !== b.goal.kind) return a === b;
  if (a.goal.kind === 'door' && b.goal.kind === 'door') return a.goal.way === b.goal.way;
  return 'x' in a.goal && 'x' in b.goal ? same(a.goal, b.goal) : a.goal === b.goal;
}

function sayGuidance({ before, after }: Steps, say: Words): string {
  const [last, errand] = [errandOf(before), errandOf(after)];
  const isSameRoom = before.here === after.here;
  const isKnown = isSameRoom && isSameGoal(last, errand);
  // What there is to walk onto has just been named, in the count of howlers or the room's contents.
  const kind = errand?.goal.kind;
  const isNamed =
    (kind === 'howler' && !errand?.then) || (!isSameRoom && (kind === 'key' || kind === 'staff'));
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
  const isEventful = events.some(({ type }) => !ROUTINE.includes(type));
  if (isEventful || !isSafe(after, action) || wouldHit(after)) return true;

  const [meant, next] = [nextAction(errandOf(before)), nextAction(errandOf(after))];
  // A walk stops where the way turns off it or an obstacle ends it; a wait, when the way clears.
  if (isDirection(action)) return !canWalk(after, action) || (next !== action && next !== meant);
  const canGo = (state: Rogue, move: Action): boolean => move !== 'wait' && isSafe(state, move);
  return isCalm(after) || (canGo(after, next) && !canGo(before, meant));
}
