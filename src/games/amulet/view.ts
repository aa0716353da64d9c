import { centre } from '../../engine/grid.ts';
import { hash } from '../../engine/random.ts';
import type { Gauge, Scene, Sprite } from '../../engine/scene.ts';
import type { Kind } from './art.ts';
import type { Amulet } from './rules.ts';
import type { Words } from './words/en.ts';

const FLOORS: readonly Kind[] = [
  ...Array<Kind>(7).fill('flags'),
  'slab',
  'slab',
  'slab',
  'cracked',
  'cracked',
  'mossy',
  'mossy',
  'carved',
  'bones',
];

const terrains = new WeakMap<readonly string[], Kind[][]>();

function terrainOf(ground: readonly string[]): Kind[][] {
  const terrain =
    terrains.get(ground) ??
    ground.map((row, y) =>
      [...row].map((glyph, x): Kind => {
        if (glyph !== '#') return FLOORS[hash(`${x},${y}`) % FLOORS.length] ?? 'flags';
        if (ground[y + 1]?.[x] !== '.') return 'wallTop';
        return (x + y) % 4 === 0 ? 'sconce' : 'wall';
      }),
    );
  terrains.set(ground, terrain);
  return terrain;
}

export function view(state: Amulet): Scene<Kind> {
  const at = centre(state.player);
  const won = state.status === 'won';
  const amulet: Sprite<Kind> = { id: 'amulet', kind: 'amulet', ...centre(state.amulet) };
  return {
    terrain: terrainOf(state.ground),
    sprites: [
      { id: 'torchlight', kind: 'torchlight', ...at },
      { ...amulet, id: 'gleam', kind: 'gleam' },
      ...(won ? [] : [amulet]),
      {
        id: 'player',
        kind: 'player',
        ...at,
        pose: state.facing === 'up' ? 2 : 0,
        gait: state.moves % 2,
        mirrored: state.facing === 'left',
      },
    ],
    mood: 'vault',
    place: 'vault',
  };
}

export function hud({ moves, par }: Amulet, say: Words): Gauge<Kind>[] {
  return [
    { type: 'text', spot: 'top-left', label: say.movesLabel, value: `${moves}` },
    { type: 'text', spot: 'top-right', label: say.parLabel, value: `${par}` },
  ];
}
