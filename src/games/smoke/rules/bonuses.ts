import { clamp, type Point } from '../../../engine/grid.ts';
import { dice } from '../../../engine/random.ts';
import { tuningOf } from '../tuning.ts';
import { awarded, type Bonus, type Events, type Smoke } from './state.ts';

/** Rolls for what a flame leaves where it went out. */
export function withDrop(state: Smoke, { x, y }: Point, events: Events): Smoke {
  const { oneIn, bag, stay, radius } = tuningOf(state).bonus;
  const { left, right, floor } = state.arena;
  const luck = dice(state.drops);
  if (luck.roll(oneIn) > 0) return { ...state, drops: luck.rng() };
  const prize = luck.pick(bag);
  // Always within reach, and high enough to be seen falling.
  const at = { x: clamp(x, left, right), y: Math.max(0, Math.min(y, floor - 3 * radius)) };
  events.push({ type: 'dropped', at, prize });
  return {
    ...state,
    drops: luck.rng(),
    nextId: state.nextId + 1,
    bonuses: [...state.bonuses, { id: state.nextId, prize, stay, ...at }],
  };
}

function collect(state: Smoke, { prize, x, y }: Bonus, player: number, events: Events): Smoke {
  const { bonus, lives } = tuningOf(state);
  events.push({ type: prize, at: { x, y }, points: prize === 'coin' ? bonus.coin : undefined });
  switch (prize) {
    case 'coin':
      return awarded(state, player, bonus.coin);
    case 'double':
      return { ...state, doubled: bonus.doubled };
    case 'life':
      return { ...state, lives: Math.min(lives.most, state.lives + 1) };
  }
}

/** Bonuses fall, through any platform, then lie on the floor until they are taken or fade. */
export function gather(from: Smoke, events: Events): Smoke {
  if (from.bonuses.length === 0) return from;
  const { bonus, firefighter } = tuningOf(from);
  const rest = from.arena.floor - bonus.radius;
  const bonuses: Bonus[] = [];
  let state = from;
  for (const before of from.bonuses) {
    const { id, prize, x } = before;
    const y = Math.min(rest, before.y + bonus.fall);
    const stay = y === before.y ? before.stay - 1 : before.stay;
    const taker =
      y > rest - firefighter.height
        ? from.crew.findIndex((it) => Math.abs(it.x - x) < bonus.radius + firefighter.halfWidth)
        : -1;
    if (taker >= 0) state = collect(state, before, taker, events);
    else if (stay > 0) bonuses.push({ id, prize, stay, x, y });
    else events.push({ type: 'faded', at: { x, y }, prize });
  }
  return { ...state, bonuses };
}
