import type { Game } from '../../engine/game.ts';
import { art, type Kind } from './art/index.ts';
import { bot } from './bot.ts';
import { guide } from './guide/index.ts';
import { hud } from './hud.ts';
import { levels } from './levels.ts';
import { poster } from './poster.ts';
import { rules } from './rules/index.ts';
import type { Smoke, SmokeEvent } from './rules/state.ts';
import { feedback, tune } from './sound.ts';
import { view } from './view.ts';
import { WORDS } from './words.ts';

const LETTERS = { left: ['KeyA', 'q'], right: ['KeyD', 'd'], fire: ['Space'] };

export const smoke: Game<Smoke, SmokeEvent, Kind> = {
  id: 'smoke',
  blurb: { en: WORDS.en.blurb, fr: WORDS.fr.blurb },
  keys: [
    [{ ...LETTERS, left: ['ArrowLeft', ...LETTERS.left], right: ['ArrowRight', ...LETTERS.right] }],
    [LETTERS, { left: ['ArrowLeft'], right: ['ArrowRight'], fire: ['ArrowUp'] }],
  ],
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
};
