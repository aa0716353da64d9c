import { centre } from '../../../engine/grid.ts';
import { itemDefinition } from './content.ts';
import { changeRoom, roomOf } from './room.ts';
import type { Draft, Item, RogueEvent } from './state.ts';

export function take(draft: Draft, item: Item, events: RogueEvent[]): void {
  const { hero } = draft;
  const { grants, heals, onTaken } = itemDefinition(item);
  changeRoom(draft, { items: roomOf(draft).items.filter((it) => it !== item) });
  if (grants) hero[grants] = true;
  hero.health = Math.min(draft.numbers.health, hero.health + heals);
  onTaken?.(draft);
  events.push({ type: item.kind, item, at: centre(item) });
}
