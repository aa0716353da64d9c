import type { Card } from '../../engine/card.ts';
import type { Tune } from '../../engine/feedback.ts';
import { defineGame, type Game } from '../../engine/game.ts';
import type { LevelFormat } from '../../engine/level/sheet.ts';
import type { Rules } from '../../engine/rules.ts';
import { createArt } from './art/index.ts';
import { bot } from './bot.ts';
import { guide } from './guide/index.ts';
import { hud } from './hud.ts';
import { createLevels } from './levels/index.ts';
import { createRules } from './rules/index.ts';
import type { Smoke, SmokeEvent } from './rules/state.ts';
import { createFeedback } from './sound.ts';
import { tune } from './tune.ts';
import type { Content, Tuning } from './tuning.ts';
import { assertContentListed, assertGlyphsDistinct } from './validate.ts';
import { view } from './view.ts';
import type { Words } from './words/en.ts';

export interface GameOptions {
  /** One per rules version, oldest first. */
  readonly tunings: readonly Tuning[];
  readonly shipped?: LevelFormat<Words>['shipped'];
  readonly tune?: Tune;
  readonly poster?: (rules: Rules<Smoke, SmokeEvent>) => Smoke;
}

/** The content of all versions together, since old runs are still drawn and heard. */
function allContent(newest: Tuning, tunings: readonly Tuning[]): Content {
  return {
    flames: tunings.flatMap(({ content }) => content.flames),
    hoses: [...newest.content.hoses, ...tunings.flatMap(({ content }) => content.hoses)],
    bonuses: tunings.flatMap(({ content }) => content.bonuses),
  };
}

/** A game of this family, from its choice of content and numbers. */
export function createGame(card: Card, options: GameOptions): Game {
  const { tunings, shipped = [], poster } = options;
  const newest = tunings.at(-1);
  if (!newest || tunings.length !== card.version)
    throw new Error(`"${card.id}" needs one tuning for each rules version up to ${card.version}.`);
  for (const tuning of tunings) {
    assertContentListed(tuning);
    assertGlyphsDistinct(tuning, createArt(tuning.content));
  }
  const content = allContent(newest, tunings);
  const rules = createRules(tunings);
  const art = createArt(content);
  return defineGame<Smoke, SmokeEvent, string, Words>({
    ...card,
    assists: ['noDamage', 'noTimeLimit', 'autoFire'],
    rules,
    guide,
    levels: createLevels(newest, art, shipped),
    art,
    feedback: createFeedback(content),
    tune: () => options.tune ?? tune,
    view,
    hud,
    bot,
    ...(poster && { poster: () => poster(rules) }),
  });
}
