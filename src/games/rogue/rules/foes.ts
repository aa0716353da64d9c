import type { Point } from '../../../engine/grid.ts';
import { forFloor } from '../tuning.ts';
import { foeDefinition } from './content.ts';
import { changeRoom, roomOf } from './room.ts';
import type { Draft, Foe, Rogue, RogueEvent } from './state.ts';

/** A foe's middle, in units, now or at another time by the room's clock. */
export function foeAt(state: Rogue, foe: Foe, clock = state.clock): Point {
  return foeDefinition(foe).at(foe, clock);
}

export function fullHealth(state: Rogue, foe: Foe): number {
  return forFloor(foeDefinition(foe).health, state.stage);
}

export function hitsLeft(state: Rogue, foe: Foe): number {
  return fullHealth(state, foe) - foe.hits;
}

export function hurtsOnTouch(foe: Foe): boolean {
  const { isTrampled, damage } = foeDefinition(foe);
  return !isTrampled && damage > 0;
}

export function changeFoe<Self extends Foe>(draft: Draft, foe: Self, change: Partial<Self>): void {
  const foes = roomOf(draft).foes.map((it) => (it.id === foe.id ? { ...it, ...change } : it));
  changeRoom(draft, { foes });
}

export function actFoes(draft: Draft, events: RogueEvent[]): void {
  for (const foe of roomOf(draft).foes) {
    const { act } = foeDefinition(foe);
    if (!act) continue;
    // An earlier foe may have changed or killed this one.
    const current = roomOf(draft).foes.find(({ id }) => id === foe.id);
    if (current) act(draft, current, events);
  }
}

export function kill(draft: Draft, foe: Foe, events: RogueEvent[]): void {
  const { points, onKilled } = foeDefinition(foe);
  changeRoom(draft, { foes: roomOf(draft).foes.filter(({ id }) => id !== foe.id) });
  draft.score += points;
  events.push({ type: 'killed', foe: foe.kind, points, at: foeAt(draft, foe) });
  onKilled?.(draft, foe, events);
}

/** Deals a foe one hit. */
export function strike(draft: Draft, foe: Foe, events: RogueEvent[]): void {
  if (hitsLeft(draft, foe) <= 1) return kill(draft, foe, events);
  const { isBoss, onHit } = foeDefinition(foe);
  changeFoe(draft, foe, { ...onHit?.(draft, foe), hits: foe.hits + 1 });
  const type = isBoss ? 'struck' : 'wounded';
  events.push({ type, foe: foe.kind, id: foe.id, at: foeAt(draft, foe) });
}
