import { clamp } from '../../../engine/grid.ts';
import { tuningOf } from '../tuning.ts';
import { BREAKABLE, isWithin, platformAt, withoutPlatform } from './arena.ts';
import { withDrop } from './bonuses.ts';
import { halvesOf } from './flames.ts';
import { awarded, type Events, type Flame, type Smoke, type Water } from './state.ts';

/** Adds the water of each firefighter whose hose has just sprayed. */
export function spray(from: Smoke, events: Events): Smoke {
  const { reload, firefighter } = tuningOf(from);
  return from.crew.reduce((state, { x, reload: left }, by) => {
    if (left < reload) return state;
    const at = { x, y: state.arena.floor - firefighter.height };
    const water = { id: state.nextId, by, x, y: at.y };
    events.push({ type: state.hose, at, water });
    return { ...state, nextId: state.nextId + 1, water: [...state.water, water] };
  }, from);
}

/** A jet wets everything from its tip down to the floor; a shot, only where it is. */
function flameHitBy({ x, y }: Water, state: Smoke): Flame | undefined {
  const { sizes, hoses, shotLength } = tuningOf(state);
  const { halfWidth } = hoses[state.hose];
  const tail = state.hose === 'jet' ? state.arena.floor : y + shotLength;
  return state.flames.find((flame) =>
    isWithin(flame.x - x, flame.y - clamp(flame.y, y, tail), sizes[flame.size].radius + halfWidth),
  );
}

function strike(state: Smoke, flame: Flame, water: Water, events: Events): Smoke {
  const tuning = tuningOf(state);
  const { x, y, size } = flame;
  const points = tuning.sizes[size].points * (state.doubled > 0 ? 2 : 1);
  events.push({ type: size > 1 ? 'split' : 'doused', at: { x, y }, water, size, points });
  const halves = halvesOf(flame, state.nextId, tuning);
  const flames = [...state.flames.filter((it) => it !== flame), ...halves];
  const after = awarded({ ...state, flames, nextId: state.nextId + 2 }, water.by, points);
  // The last flame ends the round, so nobody could pick up what it left.
  return size === 1 && flames.length > 0 ? withDrop(after, { x, y }, events) : after;
}

/** Lifts all the water by one tick. Each jet or shot ends at the first thing that it meets. */
export function flow(from: Smoke, events: Events): Smoke {
  if (from.water.length === 0) return from;
  const { rise } = tuningOf(from).hoses[from.hose];
  const flying: Water[] = [];
  let state = from;
  for (const { id, by, x, y: below } of from.water) {
    const y = Math.max(0, below - rise);
    const water = { id, by, x, y };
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
