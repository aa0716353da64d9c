import type { GuideParts } from '../../../engine/guide.ts';
import { sentences } from '../../../engine/language.ts';
import { secondsOf, speedBonus } from '../rules/outcome.ts';
import type { Rogue, RogueEvent } from '../rules/state.ts';
import type { Words } from '../words/en.ts';
import { sayDanger, sayErrand } from './advice.ts';
import { destinations } from './destinations.ts';
import { errandOf } from './errands.ts';
import { hints } from './hints.ts';
import { sayEvents, sayRoom } from './news.ts';
import { isNews, report } from './report.ts';
import { answer, describe } from './survey.ts';
import { cues } from './cues.ts';

function ending(state: Rogue, say: Words): { title: string; detail: string } {
  const { status, stage, isCustom } = state;
  if (status === 'lost') return { title: say.lost, detail: sentences(say.fell(stage)) };
  return {
    title: isCustom ? say.levelWon : status === 'won' ? say.won : say.cleared(stage),
    detail: sentences(say.took(secondsOf(state), speedBonus(state))),
  };
}

export const guide: GuideParts<Rogue, RogueEvent, Words> = {
  opening: (state, say) =>
    sentences(
      say.stage(state.stage),
      sayDanger(state, say),
      sayRoom(state, say),
      sayErrand(state, errandOf(state), 'new', say),
    ),
  report: (steps, say) =>
    steps.after.status === 'playing'
      ? report(steps, say)
      : sentences(...Object.values(ending(steps.after, say))),
  isNews,
  alert: (state, events, say) => (state.status === 'playing' ? sayEvents(state, events, say) : ''),
  answer,
  describe,
  ending,
  cues,
  isInPeril: ({ hero }) => hero.health <= 2,
  targets: destinations,
  hints,
};
