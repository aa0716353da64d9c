import { DIRECTIONS, type Direction } from '../../engine/grid.ts';
import type { Phrase } from '../../engine/language.ts';
import type { LevelFormat } from '../../engine/level/sheet.ts';
import { firstFault } from './check.ts';
import { SHIPPED } from './classic/shipped.ts';
import { COLUMNS, ROWS } from './rules/room.ts';
import type { Name, Words } from './words/en.ts';

const named =
  (name: Name): Phrase<Words> =>
  (say) =>
    say.names[name];

const howler =
  (...aims: Direction[]): Phrase<Words> =>
  (say) =>
    `${say.names.howler}, ${say.aiming(aims)}`;

export const levels: LevelFormat<Words> = {
  legend: {
    '.': (say) => say.legend.floor,
    '#': named('wall'),
    '@': (say) => say.legend.player,
    o: named('rock'),
    '=': named('pit'),
    '^': howler('up'),
    v: howler('down'),
    '<': howler('left'),
    '>': howler('right'),
    x: howler(...DIRECTIONS),
    L: named('log'),
    ',': named('trail'),
    M: named('boss'),
    '/': named('staff'),
    k: named('key'),
    h: named('heart'),
    '+': named('door'),
    '%': named('cracked'),
    '&': named('bossDoor'),
  },
  // An open door, then what only passes over the floor: shots, warnings, bombs and their blasts.
  aliases: { _: '+', ...Object.fromEntries([...'{}i!*?;123'].map((glyph) => [glyph, '.'])) },
  headers: {},
  most: { columns: 4 * COLUMNS, rows: 4 * ROWS },
  check({ rows }) {
    const fault = firstFault(rows);
    return fault && { ...fault, message: (say) => say.flaws[fault.code] };
  },
  shipped: SHIPPED,
};
