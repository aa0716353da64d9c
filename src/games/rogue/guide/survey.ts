import { offset } from '../../../engine/compass.ts';
import type { Question } from '../../../engine/guide.ts';
import { sentences } from '../../../engine/language.ts';
import { isWarning } from '../rules/arrows.ts';
import { foeDefinition } from '../rules/content.ts';
import { DOORWAY, isOpen } from '../rules/doors.ts';
import { foeAt, fullHealth, hitsLeft } from '../rules/foes.ts';
import { cellOf, CRACKED, DOOR, roomOf } from '../rules/room.ts';
import type { Bomb, Foe, Rogue } from '../rules/state.ts';
import { stepping } from '../rules/tick.ts';
import type { Words } from '../words/en.ts';
import { foeWords, itemWords } from '../words/lookup.ts';
import { sayDanger, sayErrand } from './advice.ts';
import { errandOf } from './errands.ts';
import { exitsOf, knownRooms, type Exit } from './exits.ts';
import { sayGround } from './ground.ts';
import { nearestFirst, phrase, sayArea } from './places.ts';

function sayDoings(state: Rogue, foe: Foe, say: Words): string {
  return phrase(
    fullHealth(state, foe) > 1 && say.hitsLeft(hitsLeft(state, foe)),
    foeDefinition(foe).describe(state, foe, say, foeWords(foe, say).phrases),
    isWarning(state, foe) && say.aboutToShoot,
  );
}

function sayBlast(state: Rogue, { x, y, due }: Bomb, say: Words): string {
  const area = sayArea(state, { x: x - 1, y: y - 1 }, { x: x + 1, y: y + 1 }, say);
  return say.blast(Math.ceil((due - state.clock) / stepping.stepTicks), area);
}

function sayThreats(state: Rogue, say: Words): string[] {
  const things = [
    ...roomOf(state).foes.map((foe) => ({
      ...cellOf(foeAt(state, foe)),
      name: foeWords(foe, say).name,
      note: sayDoings(state, foe, say),
    })),
    ...state.bombs.map((it) => ({ ...it, name: say.names.bomb, note: sayBlast(state, it, say) })),
    ...(['arrow', 'fireball'] as const).flatMap((kind) =>
      state[`${kind}s`].map((shot) => ({
        ...cellOf(shot),
        name: say.names[kind],
        note: say.going(shot.way),
      })),
    ),
  ];
  return nearestFirst(state, things).map((it) =>
    phrase(it.name, offset(state.hero, it, say.compass), it.note),
  );
}

export function sayExit(state: Rogue, exit: Exit, where: string, say: Words): string {
  const { names, leads } = say;
  if (exit.glyph !== DOOR)
    return phrase(names[exit.glyph === CRACKED ? 'cracked' : 'bossDoor'], where);
  const name = names[isOpen(state, exit.way) ? 'door' : 'shut'];
  return phrase(name, where, leads(exit.prospect, exit.rooms));
}

export function sayExplored(state: Rogue, say: Words): string {
  const known = knownRooms(state);
  return say.explored(known.filter((room) => room.isVisited).length, known.length);
}

export function answer(state: Rogue, question: Question, say: Words): string {
  const { hero } = state;
  switch (question) {
    case 'status':
      return sentences(
        say.hearts(hero.health),
        say.holding(hero.hasStaff, hero.hasKey),
        say.facing(hero.way),
        phrase(say.stage(state.stage), sayExplored(state, say)),
        say.points(state.score),
      );
    case 'threats':
      return (
        sentences(sayDanger(state, say), ...sayThreats(state, say)) || sentences(say.noThreats)
      );
    case 'items': {
      const items = nearestFirst(state, roomOf(state).items);
      const said = items.map((item) =>
        phrase(itemWords(item, say).name, offset(hero, item, say.compass)),
      );
      return sentences(...said, items.length === 0 && say.noItems);
    }
    case 'exits': {
      const said = exitsOf(state).map((exit) =>
        sayExit(state, exit, offset(hero, DOORWAY[exit.way], say.compass), say),
      );
      return sentences(...said, said.length === 0 && say.noExits);
    }
  }
}

export function describe(state: Rogue, say: Words): string {
  const ask = (question: Question): string => answer(state, question, say);
  return sentences(
    ask('threats'),
    state.status === 'playing' && sayErrand(state, errandOf(state), 'new', say),
    ask('items'),
    ask('exits'),
    ask('status'),
    ...sayGround(state, say),
  );
}
