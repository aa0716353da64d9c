// Every definition of the family, by kind. A kind is the name that its folder's list exports.
// The rules import this file, so a definition must not import them back. It can use rules/state.ts
// and rules/arena.ts, and is handed whatever else it needs.

import type { BonusDefinition } from './bonuses/define.ts';
import * as bonuses from './bonuses/index.ts';
import type { FlameDefinition } from './flames/define.ts';
import * as flames from './flames/index.ts';
import type { HoseDefinition } from './hoses/define.ts';
import * as hoses from './hoses/index.ts';

export type FlameKind = keyof typeof flames;
export type HoseKind = keyof typeof hoses;
export type BonusKind = keyof typeof bonuses;

// Copied, because a plain object is quicker to index than a module.
export const FLAMES: Readonly<Record<FlameKind, FlameDefinition>> = { ...flames };
export const HOSES: Readonly<Record<HoseKind, HoseDefinition>> = { ...hoses };
export const BONUSES: Readonly<Record<BonusKind, BonusDefinition>> = { ...bonuses };
