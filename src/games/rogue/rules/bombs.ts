import type { Point } from '../../../engine/grid.ts';
import { isWithin } from './room.ts';
import type { Bomb, Draft } from './state.ts';

export function dropBomb(draft: Draft, { x, y }: Point): void {
  // Bombs explode one a tick, in order, and `due` tells their sprites apart.
  const due = Math.max(draft.clock + draft.numbers.fuse, (draft.bombs.at(-1)?.due ?? 0) + 1);
  draft.bombs = [...draft.bombs, { x, y, due }];
}

export function isInBlast(bomb: Bomb, cell: Point): boolean {
  return isWithin(bomb, cell, 1);
}
