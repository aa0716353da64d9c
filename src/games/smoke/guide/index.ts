import { CELL, clamp } from '../../../engine/grid.ts';
import type { Guide, Hint, Threat } from '../../../engine/guide.ts';
import type { Smoke, SmokeEvent } from '../rules/state.ts';
import { tuningOf } from '../tuning.ts';
import type { Words } from '../words/en.ts';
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

function hints(state: Smoke, say: Words): Hint[] {
  const tips = [
    ['fire', 'fire', state.score === 0],
    ['move', 'move', state.stage === 1],
    ['shots', 'fire', state.hose === 'shots' && !state.level],
  ] as const;
  return tips.flatMap(([id, control, applies]) =>
    applies ? [{ id, control, text: say.hints[id] }] : [],
  );
}

export const guide: Guide<Smoke, SmokeEvent, Words> = {
  opening: (state, say) => opening(state, say),
  report: (result, say) => report(result, say),
  isNews,
  alert: (state, events, say) => alert(state, events, say),
  answer: (state, question, say) => answer(state, question, say),
  describe: (state, say) =>
    (['threats', 'items', 'exits', 'status'] as const)
      .map((question) => answer(state, question, say, FLAMES_DESCRIBED))
      .join(' '),
  ending: (state, say) => ending(state, say),
  threat,
  isInPeril: (state) => state.lives === 1,
  // The street is never safe to cross unattended while a round lasts.
  destinations: () => [],
  hints,
};
