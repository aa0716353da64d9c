import {
  box,
  fill,
  line,
  oval,
  type Art,
  type Ink,
  type Look,
  type Shape,
} from '../../../engine/art.ts';
import { first, second } from './firefighters.ts';
import { flame } from './flames.ts';
import { contrast, type Paint } from './paints.ts';
import { moods } from './street.ts';

/** The jet is drawn this many cells tall, and stretched to its height. */
export const JET_CELLS = 16;

const HEART = 'M12 21C-1 12 3 3 8 4q3 0 4 3q1-3 4-3c5-1 9 8-4 17z';
const heart = [line('foam', HEART, 2), fill('heart', HEART), line('foam', 'M12 10v6M9 13h6', 2)];

/** Half as large again as a cell, to be told apart on a phone. */
const bonus = (glyph: string, ink: Ink, ...shapes: Shape<Paint>[]): Look<Paint> => ({
  glyph,
  ink,
  size: [1.5, 1.5],
  poses: [shapes],
});

const looks = {
  air: { glyph: '.', ink: 'dim', poses: [[]] },
  girder: {
    glyph: '#',
    ink: 'plain',
    ground: 'iron',
    poses: [[line('steel', 'M0 1h16M0 15h16M1 15L8 1l7 14', 1.6)]],
  },
  plank: {
    glyph: '=',
    ink: 'yellow',
    ground: 'wood',
    poses: [[line('grain', `${box(0, 0, 16, 16)}M0 8h16M3 4h5M8 12h5`, 1)]],
  },
  flame1: flame(0.5, '1', 'yellow'),
  flame2: flame(1, '2', 'yellow'),
  flame3: flame(2, ' * \n(3)', 'red'),
  flame4: flame(4, ' /\\ \n(4*)\n(**)\n \\/ ', 'red'),
  first,
  second,
  jet: {
    glyph: Array(JET_CELLS).fill('|').join('\n'),
    ink: 'cyan',
    size: [1, JET_CELLS],
    poses: [
      [
        fill('water', box(3, 0, 10, 256), 0.25),
        fill('water', box(5.5, 0, 5, 256)),
        line('foam', `M8 0q3 8 0 16${'t0 16'.repeat(15)}`, 1.4),
      ],
    ],
  },
  // The tip of the water is the middle of the drawing.
  drop: {
    glyph: '^',
    ink: 'cyan',
    size: [1, 2],
    poses: [
      [
        fill(
          'water',
          'M8 12q6 7 6 10A6 5 0 0 1 2 22q0-3 6-10' + oval(5, 30, 1.4) + oval(11, 29, 1),
        ),
        fill('foam', oval(8, 21, 2.5, 3.5)),
      ],
    ],
  },
  coin: bonus(
    '$',
    'yellow',
    fill('foam', oval(12, 12, 10.5)),
    fill('gold', oval(12, 12, 9.3)),
    line('grain', 'M15 9c-2-2-6-1.5-6 .8s6 1.7 6 4.4s-4 2.8-6 .8M12 5.5v13', 1.6),
  ),
  double: bonus(
    'x',
    'magenta',
    line('foam', box(3, 5, 18, 14), 6),
    line('violet', box(3, 5, 18, 14), 4),
    fill('violet', box(3, 5, 18, 14)),
    line('foam', 'M4.5 11l5 6m0-6l-5 6M13 9c1-4 8-3 5 2l-5 6h6.5', 2),
  ),
  life: bonus('+', 'green', ...heart),
} satisfies Record<string, Look<Paint>>;

export type Kind = keyof typeof looks;

export const art: Art<Kind, Paint> = { looks, moods, contrast };
