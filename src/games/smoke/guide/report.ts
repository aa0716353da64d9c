import { sentences } from '../../../engine/language.ts';
import { has } from '../../../engine/rules.ts';
import { BONUSES } from '../content.ts';
import { nearest } from '../forecast.ts';
import { wayOf } from '../rules/crew.ts';
import type { EventType, Smoke, SmokeEvent } from '../rules/state.ts';
import { secondsOf } from '../units.ts';
import type { Words } from '../words/en.ts';
import { sayEachAdvice } from './advice.ts';
import { alertTypes, newsTypes, type Step } from './news.ts';
import {
  isAtWall,
  roofOver,
  sayAside,
  sayBonus,
  sayHeading,
  stepsTo,
  toEach,
  xOf,
} from './places.ts';

/** Events that are said by the name of their sound, most urgent first. */
function toldTypes(state: Smoke): EventType[] {
  return [...newsTypes(state), 'split', 'doused', ...state.tuning.content.flames, 'broke', 'faded'];
}

function sayEvents(
  state: Smoke,
  events: readonly SmokeEvent[],
  types: readonly EventType[],
  say: Words,
): string {
  const lifeBonuses = state.tuning.content.bonuses.filter((kind) => BONUSES[kind].tellsLives);
  return sentences(
    ...types.map((type) => has(events, type) && say.texts.sounds[type]),
    has(events, 'burnt', 'timeUp', ...lifeBonuses) && say.lives(state.lives),
  );
}

/** Where the nearest flame is, in two parts, so that each is said only when it has changed. */
function bearing({ flames }: Smoke, x: number, say: Words): [where: string, heading: string] {
  const flame = nearest(flames, x);
  if (!flame) return ['', ''];
  const steps = stepsTo(flame, x);
  return [
    `${say.flame} ${sayAside(steps, say, say.overhead)}`,
    steps === 0 ? '' : sayHeading(flame, x, say),
  ];
}

export function opening(state: Smoke, say: Words): string {
  return sentences(
    `${say.stage(state.stage)}, ${say.flames(state.flames.length)}, ${say.seconds(secondsOf(state.time))}`,
    say.texts.sounds[state.hose],
    sayEachAdvice(state, say),
    toEach(state, say, (x) =>
      sentences(
        bearing(state, x, say).filter(Boolean).join(', '),
        state.arena.hasPlatforms && say.roofs[roofOver(state.arena, x)],
      ),
    ),
  );
}

export function ending(state: Smoke, say: Words): { title: string; detail: string } {
  if (state.status === 'lost') {
    const cause = say.texts.sounds[state.time === 0 ? 'timeUp' : 'burnt'];
    return {
      title: say.lost,
      detail: sentences(cause, say.burning(say.flames(state.flames.length))),
    };
  }
  return {
    title: state.status === 'won' ? say.won : say.cleared(state.stage),
    detail: sentences(
      `${say.spare(say.seconds(secondsOf(state.time)))}, ${say.lives(state.lives)}`,
      state.players > 1 && toEach(state, say, (_, i) => say.points(state.crew[i]?.score ?? 0)),
    ),
  };
}

export function alert(state: Smoke, events: readonly SmokeEvent[], say: Words): string {
  return state.status === 'playing' ? sayEvents(state, events, alertTypes(state), say) : '';
}

/** What a player has walked into, or under, or failed to do. */
function sayOwn({ before, after, events, actions }: Step, player: number, say: Words): string {
  const x = xOf(after, player);
  const roof = roofOver(after.arena, x);
  const hasSprayed = events.some(
    (it) => 'water' in it && it.type === it.water.kind && it.water.by === player,
  );
  const way = wayOf(actions[player] ?? null);
  const fresh = after.bonuses.filter(({ id }) => id >= before.nextId);
  // A bonus is told as it appears, and again at each step toward it.
  const sought = nearest(after.bonuses, x);
  const isSought = sought && way !== 0 && stepsTo(sought, x) * way >= 0;
  return sentences(
    actions[player] === 'fire' && !hasSprayed && say.notReady,
    isAtWall(after, x, way) && say.texts.sounds.bumped,
    roof !== roofOver(before.arena, xOf(before, player)) && say.roofs[roof],
    ...(isSought && fresh.length === 0 ? [sought] : fresh).map((it) => sayBonus(it, x, say)),
  );
}

export function report(step: Step, say: Words): string {
  const { before, after, events } = step;
  if (after.status !== 'playing') return sentences(...Object.values(ending(after, say)));
  if (has(events, 'restarted')) return sentences(alert(after, events, say), opening(after, say));
  const news = sentences(
    sayEachAdvice(after, say),
    sayEvents(after, events, toldTypes(after), say),
    events.some((it) => 'flame' in it && it.isOut) && say.toGo(after.flames.length),
    toEach(after, say, (_, player) => sayOwn(step, player, say)),
  );
  const moved = toEach(after, say, (x, player) => {
    const [where, heading] = bearing(after, x, say);
    const [wasAt, wasHeading] = bearing(before, xOf(before, player), say);
    if (heading && heading !== wasHeading) return `${where}, ${heading}`;
    return where === wasAt ? '' : where;
  });
  return news || moved || sentences(say.quiet);
}
