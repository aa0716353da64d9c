import { defineGame } from '../../../engine/game.ts';
import type { Action } from '../../../engine/input.ts';
import { rowsOf } from '../../../engine/level/sheet.ts';
import { tryStep } from '../../../engine/rules.ts';
import { art, type Kind } from '../art/index.ts';
import { bot } from '../bot.ts';
import { guide } from '../guide/index.ts';
import { levels } from '../levels.ts';
import { rules } from '../rules/index.ts';
import type { Rogue, RogueEvent } from '../rules/state.ts';
import { feedback, tune } from '../sound.ts';
import { hud } from '../view/hud.ts';
import { view } from '../view/scene.ts';
import type { Words } from '../words/en.ts';
import { card } from './card.ts';

const POSTER = rowsOf(`
  ###############
  ##...........##
  #..L,,,,,,..v.#
  #.............#
  #.==.....o....#
  #..@......M...#
  #.............#
  #.>.....o...k.#
  #.........===.#
  ##.......====##
  ###############`);

/** The second cave, with a fireball on its way to the boss. */
function poster(): Rogue {
  const first = rules.start({
    seed: '',
    level: { headers: {}, rows: POSTER },
    players: 1,
    version: 1,
  });
  const script: Action[] = [...Array<Action>(7).fill('wait'), 'right', 'fire'];
  return script.reduce<Rogue>((state, action) => tryStep(rules, state, [action]).state, {
    ...first,
    stage: 2,
    hero: { ...first.hero, hasStaff: true },
    bombs: [{ x: 6, y: 8, due: 170 }],
  });
}

export const rogue = defineGame<Rogue, RogueEvent, Kind, Words>({
  ...card,
  assists: ['noDamage', 'autoFire'],
  rules,
  guide,
  levels,
  art,
  feedback,
  tune,
  view,
  hud,
  poster,
  bot: (state) => [bot(state)],
});
