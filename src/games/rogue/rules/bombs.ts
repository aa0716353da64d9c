import type { Point } from '../../../engine/grid.ts';
import { isWithin } from './room.ts';
import type { Bomb, Draft } from './state.ts';

export function dropBomb(draft: Draft, { x, y }: Point): void {
  // Bombs explode one a tick, in order, and `due` tells their sprites apart.
  const due = Math.max(draft.clock + draft.numbers.fuse, (draft.bombs.at(-1)?.due ?? 0) + 1);
  draft.bombs = [...draft.bombs, { x, y, due }];
}

export function blastCells({ x, y }: Point): Point[] {
  const cells: Point[] = [];
  for (let i = 0; i < 9; i++) cells.push({ x: x - 1 + (i % 3), y: y - 1 + Math.floor(i / 3) });
  return cells;
}

export function isInBlast(bomb: Bomb, cell: Point): boolean {
  return isWithin(bomb, cell, 1);
}
