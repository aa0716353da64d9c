import { CELL, moved } from '../../../engine/grid.ts';
import type { Input } from '../../../engine/input.ts';
import { tuningOf } from '../tuning.ts';
import { strike } from './boss.ts';
import { foeAt, kill } from './foes.ts';
import { heroAt } from './hero.ts';
import { cellOf, isAiry, isWithin, roomOf } from './room.ts';
import type { Draft, RogueEvent, Shot } from './state.ts';

/** A tick later. Rounding the whole flight, not each tick of it, keeps the pace exact. */
function flown(shot: Shot, pace: number): Shot {
  const age = shot.age + 1;
  const by = Math.floor((age * CELL) / pace) - Math.floor((shot.age * CELL) / pace);
  const { x, y } = moved(shot, shot.way, by);
  return { id: shot.id, x, y, way: shot.way, age };
}

export function cast(draft: Draft, input: Input, events: RogueEvent[]): void {
  const { hero } = draft;
  // A turn that was pressed first is made first, so that the shot goes where it was meant to.
  const isReady = hero.hasStaff && hero.cooldown === 0 && hero.turns.length === 0;
  if (!isReady || !(input.fire || hero.wantsFire)) return;
  const at = heroAt(draft);
  hero.wantsFire = false;
  hero.cooldown = tuningOf(draft).cooldown;
  const fireball = { id: draft.shots++, x: at.x, y: at.y, way: hero.way, age: 0 };
  draft.fireballs = [...draft.fireballs, fireball];
  events.push({ type: 'cast', at });
}

export function flyArrows(draft: Draft): void {
  if (draft.arrows.length === 0) return;
  const room = roomOf(draft);
  const pace = tuningOf(draft).pace.arrow;
  draft.arrows = draft.arrows
    .map((arrow) => flown(arrow, pace))
    .filter((arrow) => isAiry(room, cellOf(arrow)));
}

/** Burns what a fireball touches, and tells whether it flies on: an arrow does not stop it. */
function burn(draft: Draft, fireball: Shot, events: RogueEvent[]): boolean {
  const room = roomOf(draft);
  const reach = tuningOf(draft).touch.fireball;
  const at = { x: fireball.x, y: fireball.y };
  if (!isAiry(room, cellOf(at))) {
    events.push({ type: 'fizzled', at });
    return false;
  }
  const arrow = draft.arrows.find((it) => isWithin(it, at, reach));
  if (arrow) {
    draft.arrows = draft.arrows.filter((it) => it !== arrow);
    events.push({ type: 'burnt', at });
  }
  const foe = room.foes.find(
    (it) => !(it.kind === 'boss' && it.isReeling) && isWithin(foeAt(draft, it), at, reach),
  );
  if (foe?.kind === 'boss') strike(draft, foe, events);
  else if (foe) kill(draft, foe, events);
  return !foe;
}

export function flyFireballs(draft: Draft, events: RogueEvent[]): void {
  if (draft.fireballs.length === 0) return;
  const pace = tuningOf(draft).pace.fireball;
  draft.fireballs = draft.fireballs
    .map((fireball) => flown(fireball, pace))
    .filter((fireball) => burn(draft, fireball, events));
}
