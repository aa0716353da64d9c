import type { Sheet } from '../../../../engine/level/sheet.ts';
import { docks } from './docks.ts';
import { market } from './market.ts';
import { refinery } from './refinery.ts';
import { tenements } from './tenements.ts';

export const DISTRICTS = ['market', 'tenements', 'docks', 'refinery'] as const;

/** Level text. Stage 1 is one of the first two, stage 2 one of the next two, and so on. */
export const STAGES = [...market, ...tenements, ...docks, ...refinery];

export const SHEETS = STAGES.map((text): Sheet => {
  const lines = text.trim().split(/\n\s*/);
  const headers = lines
    .filter((it) => it.includes(':'))
    .map((it) => it.split(': ') as [string, string]);
  return { headers: Object.fromEntries(headers), rows: lines.slice(headers.length) };
});
