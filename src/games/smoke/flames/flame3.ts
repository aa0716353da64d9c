import { flameLook } from '../art/flames.ts';
import { cells } from '../units.ts';
import { defineFlame } from './define.ts';

export const flame3 = defineFlame({
  glyph: '3',
  size: 3,
  radius: cells(1),
  peak: cells(8),
  points: 100,
  splitsInto: 'flame2',
  look: flameLook(2, ' * \n(3)', 'red'),
  words: { en: { name: 'big flame' }, fr: { name: 'grosse flamme' } },
});
