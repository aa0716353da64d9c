import { box, fill, line, oval, type Look, type Shape } from '../../../engine/art.ts';
import { rod, solid, type Paint } from './paints.ts';

const look = (glyph: string, ink: Look['ink'], ...poses: Shape<Paint>[][]): Look<Paint> => ({
  glyph,
  ink,
  poses,
});

const HEART = 'M8 14C-3 7 3.5-1 8 4.5 12.5-1 19 7 8 14z';
const GLINT = line('shine', 'M3.8 6q.3-1.4 1.6-1.4', 0.9);
const HOLLOW = [line('iron', HEART, 1.2), fill('outline', HEART)];
const BLAST = box(1, 1, 46, 46);
const ROOM = box(1.5, 1.5, 13, 13);

const glow = (paint: Paint): Shape<Paint>[] => [8, 6].map((r) => fill(paint, oval(8, 8, r), 0.16));

const bomb = (fuse: number): Shape<Paint>[] => [
  ...rod('wood', `M8 6l${fuse} ${-1 - fuse}`, 1),
  line('iron', oval(8, 10, 4.6), 1.2),
  fill('shell', oval(8, 10, 4.6)),
  line('shine', 'M5.2 9.5q.3-1.8 2-2.2', 0.9),
  fill('flame', oval(8 + fuse, 5 - fuse, 2)),
  fill('shine', oval(8 + fuse, 5 - fuse, 0.9)),
];

/** Whatever points is drawn pointing up, and turned. */
export const things = {
  arrow: look('!', 'red', [
    ...rod('wood', 'M8 4v10', 1.2),
    ...solid('shine', 'M8 .8l2.8 5H5.2z'),
    ...solid('danger', 'M8 10.5l2.4 2V15L8 13.5 5.6 15v-2.5z'),
  ]),
  fireball: look(
    '*',
    'yellow',
    ...[1, -1].map((lick) => [
      ...glow('flame'),
      fill(
        'flame',
        `M3.5 6.5a4.5 4.5 0 0 1 9 0L11 ${13 + lick}l-1.5-2L8 16l-1.5-5L5 ${13 - lick}z`,
      ),
      fill('gold', oval(8, 6.7, 3, 3.4)),
      fill('shine', oval(8, 6, 1.6)),
    ]),
  ),
  aim: look('', 'red', solid('fur', 'M8 11.5l3 3.7H5z'), solid('gold', 'M8 7.5l5.5 7.5h-11z')),
  lane: look('', 'red', [fill('danger', box(4, 0, 8, 16), 0.4)]),
  bomb: look('', 'red', ...[0, 1.5, 3].map(bomb)),
  blast: {
    ...look(
      '',
      'red',
      ...[0.45, 0.26, 0.14].map((opacity) => [
        fill('danger', BLAST, opacity),
        line('danger', 'M16 1v46M32 1v46M1 16h46M1 32h46', 0.5, 0.6),
        line('danger', BLAST, opacity * 4),
      ]),
    ),
    size: [3, 3],
  },
  rune: look('?', 'magenta', [
    ...glow('fur'),
    line('shine', `${oval(8, 8, 6.5)}M8 1.5l5.6 9.8H2.4z`, 0.8),
  ]),
  shield: {
    ...look('', 'dim', [
      fill('robe', oval(12, 12, 10), 0.25),
      line('shine', oval(12, 12, 10), 0.7),
    ]),
    size: [1.5, 1.5],
  },
  key: look('k', 'yellow', [
    ...glow('gold'),
    ...rod('gold', `${oval(4.5, 8, 2.6)}M7.2 8H14v3M11 8v2.4`, 1.6),
  ]),
  staff: look('/', 'cyan', [
    ...glow('gem'),
    ...rod('wood', 'M3.5 14.5L10 6', 1.5),
    ...solid('gem', 'M13.5 1.2l.3 4.5L9.5 7 9 2.8z'),
  ]),
  heart: look('h', 'red', [...solid('danger', HEART), GLINT]),
  fullHeart: look('♥', 'red', [line('danger', HEART, 1.2), fill('danger', HEART), GLINT]),
  halfHeart: look('½', 'red', [...HOLLOW, fill('danger', 'M8 14C-3 7 3.5-1 8 4.5z'), GLINT]),
  lostHeart: look('·', 'dim', HOLLOW),
  mapHere: look('@', 'bright', [fill('shine', ROOM), fill('outline', oval(8, 8, 3.5))]),
  mapVisited: look('#', 'plain', [fill('iron', ROOM, 0.6)]),
  mapNew: look('?', 'yellow', [line('gold', box(2.5, 2.5, 11, 11), 1.6)]),
  mapBoss: look('M', 'red', [fill('danger', 'M1.5 14.5v-13l3.5 5 3-5 3 5 3.5-5v13z')]),
} satisfies Record<string, Look<Paint>>;
