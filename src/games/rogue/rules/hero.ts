import { CELL, centre, moved, same, type Direction, type Point } from '../../../engine/grid.ts';
import type { Input } from '../../../engine/input.ts';
import { tuningOf } from '../tuning.ts';
import { DOORWAY, goThrough, isOpen } from './doors.ts';
import { changeRoom, isWalkable, itemAt, roomOf } from './room.ts';
import type { Draft, Item, Rogue, RogueEvent } from './state.ts';

const MOST_TURNS = 2;

/** The hero's middle, in units. */
export function heroAt(state: Rogue): Point {
  const { hero } = state;
  const behind = Math.floor((hero.stride * CELL) / tuningOf(state).pace.hero);
  return moved(centre(hero), hero.way, -behind);
}

export function canWalk(state: Rogue, way: Direction): boolean {
  const cell = moved(state.hero, way);
  return same(cell, DOORWAY[way]) ? isOpen(state, way) : isWalkable(roomOf(state), cell);
}

/** Remembers new presses, so that a tap is never lost. A key that is merely held is not one. */
export function notePresses({ hero }: Draft, input: Input): void {
  const { move, fire, use } = input;
  const { held, turns } = hero;
  // Straight from one direction to another may be only a key let go, uncovering an older one.
  const most = held.move ? 1 : MOST_TURNS;
  if (move && move !== held.move && turns.length < most) hero.turns = [...turns, move];
  hero.wantsFire ||= fire && !held.fire && hero.hasStaff;
  hero.wantsUse ||= use && !held.use;
  hero.held = input;
}

export function take(draft: Draft, item: Item, events: RogueEvent[]): void {
  const { hero } = draft;
  const { health, heart } = tuningOf(draft);
  changeRoom(draft, { items: roomOf(draft).items.filter((it) => it !== item) });
  if (item.kind === 'key') hero.hasKey = true;
  else if (item.kind === 'staff') hero.hasStaff = true;
  else hero.health = Math.min(health, hero.health + heart.heals);
  events.push({ type: item.kind, at: centre(item) });
}

function setOff(draft: Draft, input: Input, events: RogueEvent[]): void {
  const { hero } = draft;
  const pressed = hero.turns[0];
  const way = pressed ?? input.move;
  if (!way) return;
  if (pressed) hero.turns = hero.turns.slice(1);
  hero.way = way;
  if (canWalk(draft, way)) {
    Object.assign(hero, moved(hero, way));
    hero.stride = tuningOf(draft).pace.hero;
  } else if (pressed || !hero.isLeaning) {
    events.push({ type: 'bumped', at: moved(centre(hero), way, CELL / 2) });
  }
  hero.isLeaning = hero.stride === 0;
}

export function walk(draft: Draft, input: Input, events: RogueEvent[]): void {
  const { hero } = draft;
  if (hero.stride === 0) setOff(draft, input, events);
  if (hero.stride === 0 || --hero.stride > 0) return;

  if (same(hero, DOORWAY[hero.way])) goThrough(draft, events);
  else events.push({ type: 'walked', at: centre(hero) });
  const item = itemAt(roomOf(draft), hero);
  if (item) take(draft, item, events);
}
