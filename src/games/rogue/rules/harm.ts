import { centre, OPPOSITE, type Direction, type Point } from '../../../engine/grid.ts';
import type { Aids } from '../../../engine/input.ts';
import { tuningOf } from '../tuning.ts';
import { foeAt, kill } from './foes.ts';
import { heroAt } from './hero.ts';
import { cellOf, isWithin, roomOf } from './room.ts';
import type { Bomb, Draft, Harm, RogueEvent } from './state.ts';

export function isInBlast(bomb: Bomb, cell: Point): boolean {
  return isWithin(bomb, cell, 1);
}

function hurt(draft: Draft, by: Harm, aids: Aids, events: RogueEvent[], from?: Direction): void {
  const { hero } = draft;
  if (hero.shield > 0) return;
  const tuning = tuningOf(draft);
  const damage = tuning.damage[by];
  if (!aids.noDamage) hero.health = Math.max(0, hero.health - damage);
  hero.shield = tuning.shield;
  events.push({ type: 'hurt', by, damage, from, at: heroAt(draft) });
}

/** Settles all that touches the hero: blasts, then foes, then arrows. */
export function collide(draft: Draft, aids: Aids, events: RogueEvent[]): void {
  const { touch } = tuningOf(draft);
  const at = heroAt(draft);
  const [bomb] = draft.bombs;
  if (bomb && bomb.due <= draft.clock) {
    draft.bombs = draft.bombs.slice(1);
    events.push({ type: 'exploded', at: centre(bomb) });
    if (isInBlast(bomb, cellOf(at))) hurt(draft, 'bomb', aids, events);
  }
  for (const foe of roomOf(draft).foes) {
    if (!isWithin(foeAt(draft, foe), at, touch.foe)) continue;
    if (foe.kind === 'howler') kill(draft, foe, events);
    else hurt(draft, foe.kind, aids, events);
  }
  for (const arrow of draft.arrows) {
    if (draft.hero.shield > 0 || !isWithin(arrow, at, touch.arrow)) continue;
    draft.arrows = draft.arrows.filter((it) => it !== arrow);
    hurt(draft, 'arrow', aids, events, OPPOSITE[arrow.way]);
  }
}
