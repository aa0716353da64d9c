import { CELL, centre, moved, TICKS_PER_SECOND, type Direction } from '../../../engine/grid.ts';
import type { Scene, Sprite } from '../../../engine/scene.ts';
import type { Kind } from '../art/index.ts';
import { CAVES } from '../art/paints.ts';
import { doorsOf, DOORWAY, isOpen } from '../rules/doors.ts';
import { aimsOf, foeAt, isWarning } from '../rules/foes.ts';
import { AIMS } from '../rules/furnish.ts';
import { heroAt } from '../rules/hero.ts';
import {
  bossOf,
  cellOf,
  CRACKED,
  DOOR,
  FLOOR,
  groundAt,
  rangeFrom,
  roomOf,
} from '../rules/room.ts';
import type { Bomb, Boss, Howler, Log, Rogue } from '../rules/state.ts';
import { terrainOf } from './terrain.ts';

type Sprites = Sprite<Kind>[];

const TURN: Record<Direction, number> = { up: 0, right: 90, down: 180, left: 270 };
const ARROW: Record<Direction, string> = { up: 'i', down: '!', left: '{', right: '}' };
const HERO_POSE: Record<Direction, number> = { down: 0, up: 2, left: 4, right: 4 };
const WITH_STAFF = 6;

/** 0 and 1 by turns, for a walk or a flicker. */
function beat(clock: number, ticks: number): number {
  return Math.floor(clock / ticks) % 2;
}

function doors(state: Rogue): Sprites {
  return doorsOf(state.rooms, roomOf(state)).map(({ way, glyph }) => {
    const kind = glyph === DOOR ? 'door' : glyph === CRACKED ? 'crack' : 'bossDoor';
    const open = isOpen(state, way) ? { pose: 1, glyph: '_' } : {};
    return { id: kind + way, kind, ...centre(DOORWAY[way]), turn: TURN[way], ...open };
  });
}

/** A pointer for each way that a foe shoots. As it is about to, a howler lights up the whole line. */
function aims(state: Rogue, foe: Howler | Log): Sprites {
  const room = roomOf(state);
  const at = foeAt(state, foe);
  const warns = isWarning(state, foe);
  return aimsOf(state, foe).flatMap((way, i): Sprites => {
    const next = moved(at, way, CELL);
    const turn = TURN[way];
    const glyph = warns && groundAt(room, cellOf(next)) === FLOOR ? '?' : '';
    const id = `${foe.id}-${i}`;
    const aim: Sprite<Kind> = { id: `aim${id}`, kind: 'aim', ...next, turn, pose: +warns, glyph };
    if (foe.kind === 'log') return [aim];
    const stretch = rangeFrom(room, foe, way);
    const middle = moved(at, way, ((stretch + 1) * CELL) / 2);
    return [{ id: `lane${id}`, kind: 'lane', ...middle, turn, stretch, opacity: +warns }, aim];
  });
}

function shooter(state: Rogue, foe: Howler | Log): Sprite<Kind> {
  const warns = isWarning(state, foe);
  const sprite = { id: `foe${foe.id}`, kind: foe.kind, ...foeAt(state, foe) };
  if (foe.kind === 'log') {
    const mirrored = aimsOf(state, foe)[0] === 'left';
    return { ...sprite, pose: warns ? 2 : 0, gait: beat(state.clock, 10), mirrored };
  }
  const glyph = Object.keys(AIMS).find((it) => AIMS[it]?.join() === foe.aims.join());
  return { ...sprite, pose: +warns, wobble: warns ? -0.12 : 0, glyph };
}

function boss(state: Rogue, foe: Boss): Sprites {
  // A new id after each teleport, or the board would glide him there.
  const id = `boss${foe.x},${foe.y}`;
  return [
    ...(foe.landing
      ? [{ id: 'rune', kind: 'rune' as const, ...centre(foe.landing), turn: state.clock * 4 }]
      : []),
    {
      id,
      kind: 'boss',
      ...centre(foe),
      pose: foe.landing ? 1 : 0,
      opacity: foe.isReeling ? 0.55 : 1,
    },
  ];
}

function bomb(state: Rogue, { x, y, due }: Bomb): [blast: Sprite<Kind>, bomb: Sprite<Kind>] {
  const seconds = Math.ceil((due - state.clock) / TICKS_PER_SECOND);
  const shared = { ...centre({ x, y }), pose: seconds - 1 };
  const marks = roomOf(state)
    .ground.slice(y - 1, y + 2)
    .map((row) =>
      row
        .slice(x - 1, x + 2)
        .replace(/[^.,]/g, ' ')
        .replace(/\S/g, ';'),
    );
  return [
    { id: `blast${due}`, kind: 'blast', ...shared, glyph: marks.join('\n') },
    { id: `bomb${due}`, kind: 'bomb', ...shared, glyph: `${seconds}` },
  ];
}

function hero(state: Rogue): Sprites {
  const { way, stride, hasStaff, shield } = state.hero;
  const at = heroAt(state);
  return [
    { id: 'shield', kind: 'shield', ...at, opacity: Math.min(1, shield / 30) },
    {
      id: 'hero',
      kind: 'hero',
      ...at,
      pose: HERO_POSE[way] + (hasStaff ? WITH_STAFF : 0),
      gait: beat(stride, 5),
      mirrored: way === 'left',
    },
  ];
}

export function view(state: Rogue): Scene<Kind> {
  const room = roomOf(state);
  const shooters = room.foes.filter((foe) => foe.kind !== 'boss');
  const bombs = state.bombs.map((it) => bomb(state, it));
  const master = bossOf(room);
  return {
    terrain: terrainOf(room),
    sprites: [
      ...doors(state),
      ...bombs.map(([blast]) => blast),
      ...shooters.flatMap((foe) => aims(state, foe)),
      ...room.items.map((it) => ({ id: `item${it.x},${it.y}`, kind: it.kind, ...centre(it) })),
      ...bombs.map(([, it]) => it),
      ...state.arrows.map(({ id, x, y, way }): Sprite<Kind> => {
        return { id: `shot${id}`, kind: 'arrow', x, y, turn: TURN[way], glyph: ARROW[way] };
      }),
      ...state.fireballs.map(({ id, x, y, way, age }): Sprite<Kind> => {
        return { id: `shot${id}`, kind: 'fireball', x, y, turn: TURN[way], gait: beat(age, 15) };
      }),
      ...shooters.map((foe) => shooter(state, foe)),
      ...(master ? boss(state, master) : []),
      ...hero(state),
    ],
    mood: CAVES[(state.stage - 1) % CAVES.length] ?? 'earth',
    place: `${state.stage}/${state.here}`,
  };
}
