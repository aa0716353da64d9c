import { centre, OPPOSITE, type Direction } from '../../../engine/grid.ts';
import type { Aids } from '../../../engine/input.ts';
import { isInBlast } from './bombs.ts';
import { foeDefinition } from './content.ts';
import { kill } from './foes.ts';
import { heroAt } from './hero.ts';
import { cellOf, isWithin, roomOf } from './room.ts';
import type { Draft, RogueEvent } from './state.ts';

interface Wound {
  readonly by: string;
  readonly damage: number;
  readonly from?: Direction;
}

function hurt(draft: Draft, wound: Wound, aids: Aids, events: RogueEvent[]): void {
  const { hero } = draft;
  if (hero.shield > 0) return;
  if (!aids.noDamage) hero.health = Math.max(0, hero.health - wound.damage);
  hero.shield = draft.numbers.shield;
  events.push({ type: 'hurt', ...wound, at: heroAt(draft) });
}

/** Settles all that touches the hero: blasts, then foes, then arrows. */
export function collide(draft: Draft, aids: Aids, events: RogueEvent[]): void {
  const { touch, damage } = draft.numbers;
  const at = heroAt(draft);
  const [bomb] = draft.bombs;
  if (bomb && bomb.due <= draft.clock) {
    draft.bombs = draft.bombs.slice(1);
    events.push({ type: 'exploded', at: centre(bomb) });
    if (isInBlast(bomb, cellOf(at))) hurt(draft, { by: 'bomb', damage: damage.bomb }, aids, events);
  }
  for (const foe of roomOf(draft).foes) {
    const definition = foeDefinition(foe);
    if (!isWithin(definition.at(foe, draft.clock), at, touch.foe)) continue;
    if (definition.isTrampled) kill(draft, foe, events);
    else if (definition.damage > 0) {
      hurt(draft, { by: foe.kind, damage: definition.damage }, aids, events);
    }
  }
  for (const arrow of draft.arrows) {
    if (draft.hero.shield > 0 || !isWithin(arrow, at, touch.arrow)) continue;
    draft.arrows = draft.arrows.filter((it) => it !== arrow);
    hurt(draft, { by: 'arrow', damage: damage.arrow, from: OPPOSITE[arrow.way] }, aids, events);
  }
}
