import type { ArcadeOptions } from './types.ts';

export const OPTION_NAMES = [
  'game',
  'seed',
  'level',
  'replay',
  'players',
  'storage',
  'beat',
  'mode',
  'speed',
  'theme',
  'lang',
  'muted',
] as const satisfies readonly (keyof ArcadeOptions)[];

export type OptionName = (typeof OPTION_NAMES)[number];

/** A property or a prop as its attribute: null to leave it out. */
export function attributeOf(value: ArcadeOptions[OptionName] | null): string | null {
  if (value === undefined || value === null || value === false) return null;
  return value === true ? '' : String(value);
}
