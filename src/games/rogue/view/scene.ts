import { centre, TICKS_PER_SECOND, type Direction } from '../../../engine/grid.ts';
import type { Scene, Sprite } from '../../../engine/scene.ts';
import type { Kind } from '../art/index.ts';
import { CAVES } from '../art/paints.ts';
import { doorsOf, DOORWAY, isOpen } from '../rules/doors.ts';
import { heroAt } from '../rules/hero.ts';
import { CRACKED, DOOR, roomOf } from '../rules/room.ts';
import type { Bomb, Rogue } from '../rules/state.ts';
import { aimSprites, foeSprites } from './foes.ts';
import { beat, TURN } from './motion.ts';
import { terrainOf } from './terrain.ts';

type Sprites = Sprite<Kind>[];

const ARROW: Record<Direction, string> = { up: 'i', down: '!', left: '{', right: '}' };
const HERO_POSE: Record<Direction, number> = { down: 0, up: 2, left: 4, right: 4 };
const WITH_STAFF = 6;

function doors(state: Rogue): Sprites {
  return doorsOf(state.rooms, roomOf(state)).map(({ way, glyph }) => {
    const kind = glyph === DOOR ? 'door' : glyph === CRACKED ? 'crack' : 'bossDoor';
    const open = isOpen(state, way) ? { pose: 1, glyph: '_' } : {};
    return { id: kind + way, kind, ...centre(DOORWAY[way]), turn: TURN[way], ...open };
  });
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

export function view(state: Rogue): Scene {
  const room = roomOf(state);
  const bombs = state.bombs.map((it) => bomb(state, it));
  return {
    terrain: terrainOf(room),
    sprites: [
      ...doors(state),
      ...bombs.map(([blast]) => blast),
      ...room.foes.flatMap((foe) => aimSprites(state, foe)),
      ...room.items.map((it) => ({ id: `item${it.x},${it.y}`, kind: it.kind, ...centre(it) })),
      ...bombs.map(([, it]) => it),
      ...state.arrows.map(({ id, x, y, way }): Sprite<Kind> => {
        return { id: `shot${id}`, kind: 'arrow', x, y, turn: TURN[way], glyph: ARROW[way] };
      }),
      ...state.fireballs.map(({ id, x, y, way, age }): Sprite<Kind> => {
        return { id: `shot${id}`, kind: 'fireball', x, y, turn: TURN[way], gait: beat(age, 15) };
      }),
      ...foeSprites(state),
      ...hero(state),
    ],
    mood: CAVES[(state.stage - 1) % CAVES.length] ?? 'earth',
    place: `${state.stage}/${state.here}`,
  };
}
