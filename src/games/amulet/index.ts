import { defineGame } from '../../engine/game.ts';
import { rowsOf } from '../../engine/level/sheet.ts';
import { art, type Kind } from './art.ts';
import { card } from './card.ts';
import { guide } from './guide.ts';
import { levels } from './levels.ts';
import { rules, wayToAmulet, type Amulet, type AmuletEvent } from './rules.ts';
import { feedback, tune } from './sound.ts';
import { hud, view } from './view.ts';
import type { Words } from './words/en.ts';

const POSTER = rowsOf(`
  #########
  #.......#
  ..@..."..
  .........
  .........`);

export const amulet = defineGame<Amulet, AmuletEvent, Kind, Words>({
  ...card,
  rules,
  guide,
  levels,
  art,
  feedback,
  tune: () => tune,
  view,
  hud,
  poster: () =>
    rules.start({ seed: '', level: { headers: {}, rows: POSTER }, players: 1, version: 1 }),
  bot: (state) => [wayToAmulet(state)?.[0] ?? 'wait'],
});
