import type { Art } from '../../../engine/art.ts';
import type { LevelFormat } from '../../../engine/level/sheet.ts';
import { FLAMES } from '../content.ts';
import type { Tuning } from '../tuning.ts';
import { DIM_GLYPH } from '../view.ts';
import type { Words } from '../words/en.ts';
import { checkLevel } from './check.ts';

type Format = LevelFormat<Words>;

/** The level text of a game, from the content of its newest tuning. */
export function createLevels(tuning: Tuning, art: Art, shipped: Format['shipped']): Format {
  const { flames, hoses } = tuning.content;
  const legend: Format['legend'] = {
    '.': (say) => say.legend.air,
    '#': (say) => say.platforms['#'],
    '=': (say) => say.legend.plank,
    '@': (say) => say.legend.firefighter,
    ...Object.fromEntries(
      flames.map((kind) => [FLAMES[kind].glyph, (say: Words) => say.names[kind]]),
    ),
  };
  // Whatever else `toText()` can print is read as air.
  const printed = Object.values(art.looks).flatMap(({ glyph }) => glyph.match(/\S/gu) ?? []);
  const others = [...printed, DIM_GLYPH].filter((glyph) => !(glyph in legend));
  return {
    legend,
    aliases: Object.fromEntries(others.map((glyph) => [glyph, '.'])),
    headers: {
      water: (say) => say.legend.water(hoses),
      time: (say) => say.legend.time,
    },
    most: { columns: tuning.columns, rows: tuning.rows },
    check: (sheet) => checkLevel(sheet, tuning),
    shipped,
  };
}
