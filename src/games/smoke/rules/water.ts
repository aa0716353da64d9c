import { clamp } from '../../../engine/grid.ts';
import { FLAMES, HOSES } from '../content.ts';
import { BREAKABLE, platformAt, withoutPlatform } from './arena.ts';
import { scoreHit, withDrop } from './bonuses.ts';
import { halvesOf, reaches } from './flames.ts';
import { awarded, type Events, type Flame, type Smoke, type Water } from './state.ts';

/** Adds the water of each firefighter whose hose has just sprayed. */
export function spray(from: Smoke, events: Events): Smoke {
  const { reload, firefighter } = from.tuning;
  return from.crew.reduce((state, { x, reload: left }, by) => {
    if (left < reload) return state;
    const at = { x, y: state.arena.floor - firefighter.height };
    const water = { id: state.nextId, kind: state.hose, by, x, y: at.y };
    events.push({ type: state.hose, at, water });
    return { ...state, nextId: state.nextId + 1, water: [...state.water, water] };
  }, from);
}

function flameHitBy(water: Water, state: Smoke): Flame | undefined {
  const { x, y } = water;
  const hose = HOSES[water.kind];
  const tail = hose.tail(water, state);
  return state.flames.find((flame) =>
    reaches(flame, flame.x - x, flame.y - clamp(flame.y, y, tail), hose.halfWidth),
  );
}

function strike(from: Smoke, flame: Flame, water: Water, events: Events): Smoke {
  const others = from.flames.filter(({ id }) => id !== flame.id);
  if (others.length === from.flames.length) return from;
  const definition = FLAMES[flame.kind];
  const at = { x: flame.x, y: flame.y };
  const points = scoreHit(from, definition.points);
  const halves = halvesOf(flame, from);
  const isOut = halves.length === 0;
  const usual = isOut ? 'doused' : 'split';
  events.push({ type: definition.feedback ? flame.kind : usual, at, water, flame, isOut, points });

  const split = { ...from, flames: [...others, ...halves], nextId: from.nextId + 2 };
  const state = definition.onHit(awarded(split, water.by, points), flame, {
    events,
    strike: (now, other) => strike(now, other, water, events),
  });
  // The last flame ends the round, so nobody could pick up what it left.
  return isOut && state.flames.length > 0 ? withDrop(state, at, events) : state;
}

/** Moves all the water by one tick. Each spray ends at the first thing that it meets. */
export function moveWater(from: Smoke, events: Events): Smoke {
  if (from.water.length === 0) return from;
  const flying: Water[] = [];
  let state = from;
  for (const before of from.water) {
    const hose = HOSES[before.kind];
    const water = hose.move(before, state, hose);
    const { x, y } = water;
    const flame = flameHitBy(water, state);
    const platform = platformAt(state.arena, x, y);
    if (flame) {
      state = strike(state, flame, water, events);
    } else if (platform === BREAKABLE) {
      events.push({ type: 'broke', at: { x, y }, water });
      state = { ...state, arena: withoutPlatform(state.arena, water) };
    } else if (platform || y === 0) {
      events.push({ type: 'missed', at: { x, y }, water });
    } else flying.push(water);
  }
  return { ...state, water: flying };
}
