import type { Input } from '../../../engine/input.ts';
import { foeDefinition } from './content.ts';
import { flown } from './flight.ts';
import { strike } from './foes.ts';
import { heroAt } from './hero.ts';
import { cellOf, isAiry, isWithin, roomOf } from './room.ts';
import type { Draft, RogueEvent, Shot } from './state.ts';

export function cast(draft: Draft, input: Input, events: RogueEvent[]): void {
  const { hero } = draft;
  // A turn that was pressed first is made first, so that the shot goes where it was meant to.
  const isReady = hero.hasStaff && hero.cooldown === 0 && hero.turns.length === 0;
  if (!isReady || !(input.fire || hero.wantsFire)) return;
  const at = heroAt(draft);
  hero.wantsFire = false;
  hero.cooldown = draft.numbers.cooldown;
  const fireball = { id: draft.shots++, x: at.x, y: at.y, way: hero.way, age: 0 };
  draft.fireballs = [...draft.fireballs, fireball];
  events.push({ type: 'cast', at });
}

/** Burns what a fireball touches, and tells whether it flies on: an arrow does not stop it. */
function burn(draft: Draft, fireball: Shot, events: RogueEvent[]): boolean {
  const room = roomOf(draft);
  const reach = draft.numbers.touch.fireball;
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
  for (const foe of room.foes) {
    const definition = foeDefinition(foe);
    if (!isWithin(definition.at(foe, draft.clock), at, reach)) continue;
    const result = definition.meetsFire(foe, fireball.way);
    if (result === 'passes') continue;
    if (result === 'hits') strike(draft, foe, events);
    else events.push({ type: 'fizzled', at });
    return false;
  }
  return true;
}

export function flyFireballs(draft: Draft, events: RogueEvent[]): void {
  if (draft.fireballs.length === 0) return;
  const pace = draft.numbers.pace.fireball;
  draft.fireballs = draft.fireballs
    .map((fireball) => flown(fireball, pace))
    .filter((fireball) => burn(draft, fireball, events));
}
