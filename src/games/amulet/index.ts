import type { Game } from '../../engine/game.ts';
import { rowsOf } from '../../engine/level/sheet.ts';
import { art, type Kind } from './art.ts';
import { guide } from './guide.ts';
import { levels } from './levels.ts';
import { rules, wayToAmulet, type Amulet, type AmuletEvent } from './rules.ts';
import { feedback, tune } from './sound.ts';
import { hud, view } from './view.ts';
import { WORDS } from './words.ts';

const POSTER = rowsOf(`
  #########
  #.......#
  ..@..."..
  .........
  .........`);

export const amulet: Game<Amulet, AmuletEvent, Kind> = {
  id: 'amulet',
  blurb: { en: WORDS.en.blurb, fr: WORDS.fr.blurb },
  keys: [
    [
      {
        up: ['ArrowUp', 'KeyW', 'Numpad8'],
        left: ['ArrowLeft', 'KeyA', 'Numpad4'],
        down: ['ArrowDown', 'KeyS', 'Numpad2'],
        right: ['ArrowRight', 'KeyD', 'Numpad6'],
      },
    ],
  ],
  assists: [],
  rules,
  guide,
  levels,
  art,
  feedback,
  tune,
  view,
  hud,
  poster: () =>
    rules.start({ seed: '', level: { headers: {}, rows: POSTER }, players: 1, version: 1 }),
  bot: (state) => [wayToAmulet(state)?.[0] ?? 'wait'],
};
