import { fill, line, oval, type Look, type Shape } from '../../../engine/art.ts';
import { rod, solid, type Paint } from './paints.ts';

type Drawing = Shape<Paint>[];

const shadow = (x: number, y: number, width: number): Shape<Paint> =>
  fill('outline', oval(x, y, width, 1.4), 0.45);

const STRIDES = ['M6.3 13v1.5M9.7 13v1.5', 'M6 13l-1 1.5M10 13l1 .6'];

/** From the front, the back and the side. */
const HEADS: Drawing[] = [
  [...solid('skin', oval(8, 7.3, 3, 2.5)), line('outline', 'M6.7 7.3v.7M9.3 7.3v.7', 0.9)],
  solid('fold', oval(8, 7.3, 3, 2.5)),
  [
    ...solid('skin', oval(8.5, 7.3, 3, 2.5)),
    fill('fold', oval(6.6, 7, 1.5, 2.2)),
    line('outline', 'M10 7.3v.7', 0.9),
  ],
];

const staff = (x: number): Drawing => [
  ...rod('wood', `M${x} 14V5`, 1),
  ...solid('gem', `M${x} 1l1.8 2.5-1.8 2.2-1.8-2.2z`),
];

const hero = (feet: string, head: Drawing, carried: Drawing): Drawing => [
  shadow(8, 14.5, 5),
  ...rod('bark', feet, 1.5),
  ...solid('robe', 'M5.5 9h5l1.5 4.2H4z'),
  line('gold', 'M5.3 10.3h5.4', 1),
  ...head,
  ...solid('robe', 'M3 5.6L5.5 4 6.5 2 5 .7Q9.5 0 10.5 4L13 5.6q-5 1-10 0z'),
  line('shine', 'M5.8 4.2h4.4', 0.9),
  ...carried,
];

const howler = (eyes: Paint, mouth: number): Drawing => [
  shadow(8, 14.4, 6),
  ...solid('wood', 'M3.5 5L2 1l4 2zM12.5 5L14 1l-4 2z'),
  ...solid('fur', 'M2 14l.5-2L1 10l1.2-1Q2 2.5 8 2.5T13.8 9L15 10l-1.5 2 .5 2z'),
  fill('tuft', 'M2 14l.5-2q5.5 2 11 0l.5 2z'),
  fill(eyes, 'M4 5l3.2 1.4Q4.5 8.5 4 5zM12 5L8.8 6.4q2.7 2.1 3.2-1.4z'),
  fill('outline', oval(8, 10.5, 3, mouth)),
  fill('shine', `M6 ${10.9 - mouth}h4l-.7 1.6-.8-1.6h-1l-.8 1.6z`),
];

const log = (feet: string, mouth: number): Drawing => [
  shadow(8, 14.5, 6),
  ...rod('bark', `${feet}M4 8L1.8 6`, 1.4),
  ...solid('growth', 'M1.8 6Q0 3 2.5 2q1.2 2-.7 4z'),
  ...solid('bark', 'M3.5 3.5h9v8.5q-4.5 2.5-9 0z'),
  ...solid('wood', oval(8, 3.3, 4.5, 2)),
  line('bark', oval(8, 3.3, 2.2, 0.8), 0.6),
  line('outline', 'M5 8v3.5M11.7 10v1.5', 0.5, 0.5),
  fill('shine', 'M6 6.5l2.4 1Q6.3 9.5 6 6.5zM12 6.5l-2.4 1q2.1 2 2.4-1z'),
  fill('outline', oval(9, 10.7, 1.6, mouth)),
];

/** His head is a bomb, and his fuse is lit. */
const boss = (arms: string, eyes: Paint): Drawing => [
  shadow(12, 20.5, 8),
  ...rod('cloak', arms, 2.4),
  ...solid('cloak', 'M4 7l8 4 8-4-3 6 2 7-4-1-3 1.5L9 19l-4 1 2-7z'),
  line('gold', 'M4.5 7.5L12 15l7.5-7.5M12 15v5', 0.9),
  ...rod('wood', 'M12 4q0-2 3-2', 0.9),
  ...solid('iron', oval(12, 8.5, 5.2)),
  fill('shell', oval(12, 8.5, 4.7)),
  fill(eyes, 'M8.5 7.5l3 1.5q-2.8 1.8-3-1.5zM15.5 7.5l-3 1.5q2.8 1.8 3-1.5zM9.5 11h5L12 12.5z'),
  fill('flame', oval(16, 2, 1.9)),
  fill('shine', oval(16, 2, 0.8)),
];

export const figures = {
  hero: {
    glyph: '@',
    ink: 'bright',
    poses: [[], staff(13.5)].flatMap((carried) =>
      HEADS.flatMap((head) => STRIDES.map((feet) => hero(feet, head, carried))),
    ),
  },
  howler: { glyph: 'x', ink: 'magenta', poses: [howler('shine', 1.3), howler('gold', 3)] },
  log: {
    glyph: 'L',
    ink: 'green',
    poses: [0.6, 1.7].flatMap((mouth) => STRIDES.map((feet) => log(feet, mouth))),
  },
  boss: {
    glyph: 'M',
    ink: 'red',
    size: [1.5, 1.5],
    poses: [boss('M7 13l-4 3M17 13l4 3', 'gold'), boss('M7 14L2 10M17 14l5-4', 'shine')],
  },
} satisfies Record<string, Look<Paint>>;
