import type { Measure } from '../measure.ts';

export const percentOf = (outcomes: readonly boolean[]): number =>
  (100 * outcomes.filter(Boolean).length) / outcomes.length;

export const countOf = (outcomes: readonly boolean[]): string =>
  `${outcomes.filter(Boolean).length} of ${outcomes.length}`;

export function atLeast(name: string, outcomes: readonly boolean[], percent: number): Measure {
  const holds = percentOf(outcomes) >= percent;
  return { name, value: countOf(outcomes), target: `${percent}%`, holds };
}

export function median(numbers: readonly number[]): number {
  return [...numbers].sort((a, b) => a - b)[numbers.length >> 1];
}
