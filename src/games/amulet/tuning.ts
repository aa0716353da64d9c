import type { Point } from '../../engine/grid.ts';

interface Tuning {
  readonly columns: number;
  readonly rows: number;
  readonly player: Point;
  readonly points: {
    readonly atPar: number;
    readonly perExtraMove: number;
    readonly least: number;
  };
}

/** One row per rules version. Stored runs replay by their row, so a released one never changes. */
export const TUNINGS: readonly Tuning[] = [
  {
    columns: 16,
    rows: 5,
    player: { x: 10, y: 2 },
    points: { atPar: 1000, perExtraMove: 25, least: 100 },
  },
];

export function tuningOf(version: number): Tuning {
  const tuning = TUNINGS[version - 1];
  if (!tuning) throw new Error(`Amulet has no rules version ${version}.`);
  return tuning;
}
