import { cells } from '../units.ts';
import { defineFlame } from './define.ts';

export const flame2 = defineFlame({
  glyph: '2',
  size: 2,
  radius: cells(0.5),
  peak: cells(6.5),
  points: 150,
  splitsInto: 'flame1',
  words: { en: { name: 'small flame' }, fr: { name: 'petite flamme' } },
});
