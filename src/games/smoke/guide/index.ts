import { CELL, clamp } from '../../../engine/grid.ts';
import type { Cue } from '../../../engine/cues.ts';
import type { GuideParts, Hint } from '../../../engine/guide.ts';
import { FLAMES } from '../content.ts';
import type { Smoke, SmokeEvent } from '../rules/state.ts';
import type { Words } from '../words/en.ts';
import { isNews } from './news.ts';
import { alert, ending, opening, report } from './report.ts';
import { answer } from './survey.ts';

/** How far off a flame is first heard. */
const EARSHOT = 10 * CELL;

/** The most that a full description lists: four huge flames, all split. */
const FLAMES_DESCRIBED = 32;

/** The flame nearest to anybody's helmet. */
function cues(state: Smoke): Cue[] {
  if (state.beat > 0) return [];
  const { firefighter } = state.tuning;
  let worst: Cue | null = null;
  for (const { x } of state.crew) {
    for (const flame of state.flames) {
      const { radius } = FLAMES[flame.kind];
      const across = flame.x - x;
      const above = Math.max(0, state.arena.floor - firefighter.height - flame.y);
      const gap = Math.sqrt(across * across + above * above) - radius;
      const nearness = clamp(1 - gap / EARSHOT, 0, 1);
      if (worst && worst.gain >= nearness) continue;
      const overhead = above > 0 && Math.abs(across) < radius + CELL;
      worst = {
        id: 'threat',
        group: 'threats',
        voice: overhead ? 'danger' : 'beacon',
        pan: clamp((2 * across) / EARSHOT, -1, 1),
        pitch: 0,
        gain: nearness,
        every: 54 - 45 * nearness,
      };
    }
  }
  return worst ? [worst] : [];
}

function hints(state: Smoke, say: Words): Hint[] {
  const tips: Hint[] = [];
  if (state.score === 0) tips.push({ id: 'fire', control: 'fire', text: say.hints.fire });
  if (state.stage === 1) tips.push({ id: 'move', control: 'move', text: say.hints.move });
  const text = say.hoseHints[state.hose];
  if (text && !state.level) tips.push({ id: state.hose, control: 'fire', text });
  return tips;
}

export const guide: GuideParts<Smoke, SmokeEvent, Words> = {
  opening,
  report,
  isNews,
  alert,
  answer: (state, question, say) => answer(state, question, say),
  describe: (state, say) =>
    (['threats', 'items', 'exits', 'status'] as const)
      .map((question) => answer(state, question, say, FLAMES_DESCRIBED))
      .join(' '),
  ending,
  cues,
  isInPeril: (state) => state.lives === 1,
  hints,
};
