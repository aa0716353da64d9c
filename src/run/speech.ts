import type { Question } from '../engine/guide.ts';
import { sentences, type Language } from '../engine/language.ts';
import { isAtLimit, statusOf, type Run } from './run.ts';
import type { PlayedSteps } from './step.ts';
import type { RunWords } from './words/en.ts';

// The page and `grid-arcade/core` both speak through these, so they say the same words.

type RunLanguage = Language<{ readonly run: RunWords }>;

export function endingOf(
  run: Run,
  { say, wordsOf }: RunLanguage,
): { title: string; detail: string } {
  const { game } = run.setup;
  const { limitTitle: title, limitDetail: detail } = say.run;
  return isAtLimit(run) ? { title, detail } : game.guide.ending(run.state, wordsOf(game));
}

export function sayEnding(run: Run, language: RunLanguage): string {
  const { title, detail } = endingOf(run, language);
  return sentences(title, detail);
}

export function sayOpening({ setup: { game }, state }: Run, { wordsOf }: RunLanguage): string {
  return game.guide.opening(state, wordsOf(game));
}

export function saySteps({ run, result }: PlayedSteps, language: RunLanguage): string {
  const { game } = run.setup;
  if (isAtLimit(run)) return sayEnding(run, language);
  return game.guide.report(result, language.wordsOf(game));
}

export function sayAnswer(
  { setup: { game }, state }: Run,
  question: Question,
  { wordsOf }: RunLanguage,
): string {
  return game.guide.answer(state, question, wordsOf(game));
}

export function sayLook(run: Run, language: RunLanguage): string {
  const { game } = run.setup;
  return sentences(
    statusOf(run) !== 'playing' && sayEnding(run, language),
    game.guide.describe(run.state, language.wordsOf(game)),
  );
}
