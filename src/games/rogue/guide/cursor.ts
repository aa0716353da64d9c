import { offset } from '../../../engine/compass.ts';
import { same, type Point } from '../../../engine/grid.ts';
import type { FloorMap } from '../../../engine/guide.ts';
import { sentences } from '../../../engine/language.ts';
import { kindOf } from '../rules/bombs.ts';
import { doorsOf } from '../rules/doors.ts';
import { perilsOf, untilStruck } from '../rules/perils.ts';
import { cellOf, groundAt, roomOf } from '../rules/room.ts';
import type { Rogue, Room } from '../rules/state.ts';
import type { Name, Words } from '../words/en.ts';
import { foeWords } from '../words/lookup.ts';
import { mapOf, markOf, sayExit } from './exits.ts';
import { goalsOf, nameOf, placeOf } from './goals.ts';
import { phrase } from './places.ts';
import { sayDoing, stepsIn } from './sights.ts';

export const GROUND_NAMES: Readonly<Record<string, Name>> = {
  '#': 'wall',
  o: 'rock',
  '=': 'pit',
  ',': 'trail',
  '+': 'shut',
  '%': 'cracked',
  '&': 'bossDoor',
};

export function readCell(state: Rogue, cell: Point, say: Words): string {
  const { hero, arrows, fireballs, bombs } = state;
  const shots = (name: string, all: Rogue['arrows']): string[] =>
    all.flatMap((shot) => (same(cellOf(shot), cell) ? phrase(name, say.going(shot.way)) : []));
  const things = [
    ...(same(hero, cell) ? [phrase(say.you, say.facing(hero.way))] : []),
    ...goalsOf(state)
      .filter((goal) => same(placeOf(state, goal), cell))
      .map((goal) =>
        'exit' in goal
          ? sayExit(state, goal.exit, '', say)
          : phrase(nameOf(goal, say), goal.type === 'foe' && sayDoing(state, goal.foe, say)),
      ),
    ...shots(say.names.arrow, arrows),
    ...shots(say.names.fireball, fireballs),
    ...bombs.flatMap((bomb) => (same(bomb, cell) ? say.names[kindOf(bomb)] : [])),
  ];
  const ground = GROUND_NAMES[groundAt(roomOf(state), cell)];
  const coming = perilsOf(state).flatMap((peril) => {
    const until = untilStruck(peril, cell);
    if (until === Infinity || (peril.pace > 0 && until === 0)) return [];
    const name = peril.foe ? foeWords(peril.foe, say).name : say.names[peril.type as Name];
    return say.countdown(`${name} ${say.hits}`, stepsIn(until));
  });
  return sentences(
    ...(things.length > 0 ? things : [ground ? say.names[ground] : say.legend.floor]),
    ...new Set(coming),
    !same(hero, cell) && offset(hero, cell, say.compass),
  );
}

export function map(state: Rogue, say: Words): FloorMap {
  const sayPlace = (room: Room): string => {
    const ways = room.isVisited ? doorsOf(state.rooms, room).map(({ way }) => way) : [];
    return sentences(phrase(say.marks[markOf(state, room)], ways.length > 0 && say.doors(ways)));
  };
  const rooms = mapOf(state);
  const y = rooms.findIndex((row) => row.includes(roomOf(state)));
  return {
    places: rooms.map((row) => row.map((room) => (room ? sayPlace(room) : null))),
    here: { x: rooms[y]?.indexOf(roomOf(state)) ?? 0, y },
  };
}
