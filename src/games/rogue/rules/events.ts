import type { FamilyEvent, Item, RogueEvent } from './state.ts';

type Events = readonly RogueEvent[];

/** The events of some of the family's types, with the fields that those types have. */
export function ofType<Type extends FamilyEvent['type']>(
  events: Events,
  ...types: readonly Type[]
): (FamilyEvent & { type: Type })[] {
  return events.filter((event): event is FamilyEvent & { type: Type } =>
    types.some((type) => type === event.type),
  );
}

export function itemsTaken(events: Events): Item[] {
  return events.flatMap((event) => ('item' in event && event.item) || []);
}
