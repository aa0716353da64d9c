import { DIRECTIONS, type Direction } from '../../engine/grid.ts';
import type { Translated } from '../../engine/language.ts';
import type { LevelFormat } from '../../engine/level/sheet.ts';
import { firstFault } from './check.ts';
import { SHIPPED } from './rooms/shipped.ts';
import { COLUMNS, ROWS } from './rules/room.ts';
import { WORDS, type Name } from './words.ts';

const named = (name: Name): Translated => ({ en: WORDS.en.names[name], fr: WORDS.fr.names[name] });

const howler = (...aims: Direction[]): Translated => ({
  en: `${WORDS.en.names.howler}, ${WORDS.en.aiming(aims)}`,
  fr: `${WORDS.fr.names.howler}, ${WORDS.fr.aiming(aims)}`,
});

export const levels: LevelFormat = {
  legend: {
    '.': { en: 'floor', fr: 'sol' },
    '#': named('wall'),
    '@': { en: 'player', fr: 'joueur' },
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
  check({ rows }, lang) {
    const fault = firstFault(rows);
    return fault && { ...fault, message: WORDS[lang].flaws[fault.code] };
  },
  shipped: SHIPPED,
};
