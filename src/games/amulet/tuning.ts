import type { Point } from '../../engine/grid.ts';

export interface Tuning {
  readonly columns: number;
  readonly rows: number;
  readonly player: Point;
  readonly points: {
    readonly atPar: number;
    readonly perExtraMove: number;
    readonly least: number;
  };
}

/** One entry per rules version. Stored runs replay by theirs, so a released one never changes. */
export const TUNINGS: readonly Tuning[] = [
  {
    columns: 16,
    rows: 5,
    player: { x: 10, y: 2 },
    points: { atPar: 1000, perExtraMove: 25, least: 100 },
  },
];
