import { sentences, type Lang } from '../engine/language.ts';
import { RUN_MESSAGES } from './messages.ts';
import { isAtLimit, statusOf, type Run } from './run.ts';
import type { Stride } from './step.ts';

// The page and `grid-arcade/core` both speak through these, so they say the same words.

export function endingOf(run: Run, lang: Lang): { title: string; detail: string } {
  const { limitTitle: title, limitDetail: detail } = RUN_MESSAGES[lang];
  return isAtLimit(run) ? { title, detail } : run.setup.game.guide.ending(run.state, lang);
}

export function sayEnding(run: Run, lang: Lang): string {
  const { title, detail } = endingOf(run, lang);
  return sentences(title, detail);
}

export function sayOpening(run: Run, lang: Lang): string {
  return run.setup.game.guide.opening(run.state, lang);
}

export function sayStride({ run, passage }: Pick<Stride, 'run' | 'passage'>, lang: Lang): string {
  return isAtLimit(run) ? sayEnding(run, lang) : run.setup.game.guide.report(passage, lang);
}

export function sayLook(run: Run, lang: Lang): string {
  const isOver = statusOf(run) !== 'playing';
  return sentences(isOver && sayEnding(run, lang), run.setup.game.guide.describe(run.state, lang));
}
