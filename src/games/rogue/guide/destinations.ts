import { offset } from '../../../engine/compass.ts';
import type { Target } from '../../../engine/guide.ts';
import { sentences } from '../../../engine/language.ts';
import { roomOf } from '../rules/room.ts';
import type { Rogue } from '../rules/state.ts';
import type { Words } from '../words/en.ts';
import { itemWords } from '../words/lookup.ts';
import { fetchItem, isWorthTaking, leaveBy, type Errand } from './errands.ts';
import { exitsOf } from './exits.ts';
import { isCalm } from './forecast.ts';
import { sayExit } from './survey.ts';

export function destinations(state: Rogue, say: Words): Target[] {
  if (state.status !== 'playing' || !isCalm(state)) return [];
  const trip = (name: string, errand: Errand | null): Target[] =>
    errand
      ? [
          {
            id: name,
            name: sentences(name).slice(0, -1),
            route: [...errand.route, ...(errand.then ? [errand.then] : [])],
          },
        ]
      : [];
  const { items } = roomOf(state);
  const fetches = items.flatMap((item) =>
    trip(
      `${itemWords(item, say).name}, ${offset(state.hero, item, say.compass)}`,
      fetchItem(state, item),
    ),
  );
  const exits = exitsOf(state).flatMap((exit) =>
    trip(sayExit(state, exit, say.compass.toward[exit.way], say), leaveBy(state, exit)),
  );
  const isNeeded = items.some((item) => isWorthTaking(state, item));
  return isNeeded ? [...fetches, ...exits] : [...exits, ...fetches];
}
