import { CELL, clamp } from '../../../engine/grid.ts';
import type { Guide, Hint, Threat } from '../../../engine/guide.ts';
import type { Lang } from '../../../engine/language.ts';
import type { Smoke, SmokeEvent } from '../rules/state.ts';
import { tuningOf } from '../tuning.ts';
import { WORDS } from '../words.ts';
import { isNews } from './news.ts';
import { alert, ending, opening, report } from './report.ts';
import { answer } from './survey.ts';

/** How far off a flame is first heard. */
const EARSHOT = 10 * CELL;

/** As many as the built-in game's last round can hold at once. */
const FLAMES_DESCRIBED = 32;

/** The flame nearest to anybody's helmet. */
function threat(state: Smoke): Threat | null {
  if (state.beat > 0) return null;
  const { sizes, firefighter } = tuningOf(state);
  let worst: Threat | null = null;
  for (const { x } of state.crew) {
    for (const flame of state.flames) {
      const { radius } = sizes[flame.size];
      const across = flame.x - x;
      const above = Math.max(0, state.arena.floor - firefighter.height - flame.y);
      const gap = Math.sqrt(across * across + above * above) - radius;
      const nearness = clamp(1 - gap / EARSHOT, 0, 1);
      if (worst && worst.nearness >= nearness) continue;
      const overhead = above > 0 && Math.abs(across) < radius + CELL;
      worst = { side: clamp((2 * across) / EARSHOT, -1, 1), nearness, overhead };
    }
  }
  return worst;
}

function hints(state: Smoke, lang: Lang): Hint[] {
  const say = WORDS[lang].hints;
  const tips = [
    ['fire', 'fire', state.score === 0],
    ['move', 'move', state.stage === 1],
    ['shots', 'fire', state.hose === 'shots' && !state.level],
  ] as const;
  return tips.flatMap(([id, control, applies]) =>
    applies ? [{ id, control, text: say[id] }] : [],
  );
}

export const guide: Guide<Smoke, SmokeEvent> = {
  opening: (state, lang) => opening(state, WORDS[lang]),
  report: (passage, lang) => report(passage, WORDS[lang]),
  isNews,
  alert: (state, events, lang) => alert(state, events, WORDS[lang]),
  answer: (state, question, lang) => answer(state, question, WORDS[lang]),
  describe: (state, lang) =>
    (['threats', 'items', 'exits', 'status'] as const)
      .map((question) => answer(state, question, WORDS[lang], FLAMES_DESCRIBED))
      .join(' '),
  ending: (state, lang) => ending(state, WORDS[lang]),
  threat,
  isInPeril: (state) => state.lives === 1,
  // The street is never safe to cross unattended while a round lasts.
  destinations: () => [],
  hints,
};
