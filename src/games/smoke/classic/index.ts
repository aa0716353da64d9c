import { defineGame } from '../../../engine/game.ts';
import { art, type Kind } from '../art/index.ts';
import { bot } from '../bot.ts';
import { guide } from '../guide/index.ts';
import { hud } from '../hud.ts';
import { levels } from '../levels.ts';
import { rules } from '../rules/index.ts';
import type { Smoke, SmokeEvent } from '../rules/state.ts';
import { feedback, tune } from '../sound.ts';
import { view } from '../view.ts';
import type { Words } from '../words/en.ts';
import { card } from './card.ts';
import { poster } from './poster.ts';

export const smoke = defineGame<Smoke, SmokeEvent, Kind, Words>({
  ...card,
  assists: ['noDamage', 'noTimeLimit', 'autoFire'],
  rules,
  guide,
  levels,
  art,
  feedback,
  tune,
  view,
  hud,
  poster,
  bot,
});
