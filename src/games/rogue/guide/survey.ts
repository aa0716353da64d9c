import { offset } from '../../../engine/compass.ts';
import { distance, findGlyphs, moved, same, type Point } from '../../../engine/grid.ts';
import type { Question } from '../../../engine/guide.ts';
import { sentences } from '../../../engine/language.ts';
import { hitsLeft } from '../rules/boss.ts';
import { DOORWAY, isOpen } from '../rules/doors.ts';
import { aimsOf, foeAt, isWarning, legOf } from '../rules/foes.ts';
import { rules } from '../rules/index.ts';
import { cellOf, CRACKED, DOOR, HOLLOW, PIT, ROCK, roomOf, TRAIL, WALL } from '../rules/room.ts';
import type { Bomb, Foe, Rogue } from '../rules/state.ts';
import type { Words } from '../words/en.ts';
import { sayDanger, sayErrand } from './advice.ts';
import { errandOf } from './errands.ts';
import { exitsOf, knownRooms, type Exit } from './exits.ts';

const OBSTACLES = [
  ['rock', ROCK],
  ['pit', PIT],
  ['wall', WALL],
  ['trail', TRAIL],
] as const;

function nearestFirst<Thing extends Point>({ hero }: Rogue, things: readonly Thing[]): Thing[] {
  return [...things].sort((a, b) => distance(hero, a) - distance(hero, b));
}

/** A rectangle by two of its corners: "1 east, 2 north to 3 east". */
function sayArea({ hero }: Rogue, first: Point, last: Point, say: Words): string {
  const from = offset(hero, first, say.compass);
  return same(first, last) ? from : say.span(from, offset(hero, last, say.compass));
}

/** Cells in reading order, gathered into rectangles so that there is less to listen to. */
function blocksOf(cells: readonly Point[]): (Point & { last: Point })[] {
  const blocks: (Point & { last: Point })[] = [];
  for (const cell of cells) {
    const run = blocks.at(-1);
    if (run && same(moved(run.last, 'right'), cell)) run.last = cell;
    else blocks.push({ ...cell, last: cell });
  }
  return blocks.filter((run) => {
    const above = blocks.find((it) => it.x === run.x && same(moved(it.last, 'down'), run.last));
    if (above) above.last = run.last;
    return !above;
  });
}

/** The room's extent, then what stands within it. */
function sayGround(state: Rogue, say: Words): string[] {
  const { ground } = roomOf(state);
  const hollow = findGlyphs(ground, HOLLOW);
  const corner = (pick: (...values: number[]) => number): Point => ({
    x: pick(...hollow.map(({ x }) => x)),
    y: pick(...hollow.map(({ y }) => y)),
  });
  const [first, last] = [corner(Math.min), corner(Math.max)];
  const obstacles = OBSTACLES.map(([name, glyph]) => {
    const cells = findGlyphs(ground, glyph).filter(
      ({ x, y }) => x >= first.x && x <= last.x && y >= first.y && y <= last.y,
    );
    const areas = nearestFirst(state, blocksOf(cells)).map((it) =>
      sayArea(state, it, it.last, say),
    );
    return areas.length > 0 ? say.list(say.names[name], areas) : '';
  });
  return [phrase(say.names.room, sayArea(state, first, last, say)), ...obstacles];
}

function phrase(...parts: (string | false | null)[]): string {
  return parts.filter(Boolean).join(', ');
}

function sayDoings(state: Rogue, foe: Foe, say: Words): string {
  if (foe.kind === 'boss') {
    const landing = foe.landing && say.landing(offset(state.hero, foe.landing, say.compass));
    return phrase(say.hitsLeft(hitsLeft(state, foe)), landing);
  }
  return phrase(
    foe.kind === 'log' ? say.going(legOf(state, foe).way) : say.aiming(aimsOf(state, foe)),
    isWarning(state, foe) && say.aboutToShoot,
  );
}

function sayBlast(state: Rogue, { x, y, due }: Bomb, say: Words): string {
  const area = sayArea(state, { x: x - 1, y: y - 1 }, { x: x + 1, y: y + 1 }, say);
  return say.blast(Math.ceil((due - state.clock) / rules.stepTicks), area);
}

function sayThreats(state: Rogue, say: Words): string[] {
  const things = [
    ...roomOf(state).foes.map((foe) => ({
      ...cellOf(foeAt(state, foe)),
      kind: foe.kind,
      note: sayDoings(state, foe, say),
    })),
    ...state.bombs.map((it) => ({ ...it, kind: 'bomb' as const, note: sayBlast(state, it, say) })),
    ...(['arrow', 'fireball'] as const).flatMap((kind) =>
      state[`${kind}s`].map((shot) => ({ ...cellOf(shot), kind, note: say.going(shot.way) })),
    ),
  ];
  return nearestFirst(state, things).map((it) =>
    phrase(say.names[it.kind], offset(state.hero, it, say.compass), it.note),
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
        phrase(say.names[item.kind], offset(hero, item, say.compass)),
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
