import type { Lang } from '../../../engine/language.ts';
import {
  BONUSES,
  FLAMES,
  HOSES,
  type BonusKind,
  type FlameKind,
  type HoseKind,
} from '../content.ts';

export interface ContentWords {
  readonly names: Readonly<Record<FlameKind | BonusKind, string>>;
  readonly sounds: Readonly<Record<FlameKind | HoseKind | BonusKind, string>>;
  readonly hints: Readonly<Record<HoseKind, string | undefined>>;
}

function mapValues<Key extends string, From, To>(
  record: Readonly<Record<Key, From>>,
  change: (value: From) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(record).map(([key, value]) => [key, change(value)]);
  return Object.fromEntries(entries) as Record<Key, To>;
}

/** The words of every definition, in one language. */
export function gatherWords(lang: Lang): ContentWords {
  return {
    names: {
      ...mapValues(FLAMES, ({ words }) => words[lang].name),
      ...mapValues(BONUSES, ({ words }) => words[lang].name),
    },
    sounds: {
      ...mapValues(FLAMES, ({ words }) => words[lang].sound ?? words[lang].name),
      ...mapValues(HOSES, ({ words }) => words[lang].name),
      ...mapValues(BONUSES, ({ words }) => words[lang].sound),
    },
    hints: mapValues(HOSES, ({ words }) => words[lang].hint),
  };
}
