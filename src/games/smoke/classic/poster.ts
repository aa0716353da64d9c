import { CELL } from '../../../engine/grid.ts';
import { rowsOf } from '../../../engine/level/sheet.ts';
import type { Rules } from '../../../engine/rules.ts';
import type { Smoke } from '../rules/state.ts';

const BOARD = rowsOf(`
  ................
  ................
  ..........1.....
  ...4........3...
  ................
  .........2......
  ..............1.
  ................
  .......@........`);

/** A jet on its way up between flames of every size, close enough to read on a small card. */
export function poster(rules: Rules<Smoke>): Smoke {
  const state = rules.start({
    seed: '',
    level: { headers: {}, rows: BOARD },
    players: 1,
    version: 1,
  });
  return {
    ...state,
    flames: state.flames.map((flame) => ({ ...flame, way: flame.way < 0 ? 1 : -1 })),
    crew: state.crew.map((firefighter) => ({ ...firefighter, reload: 1 })),
    water: [{ id: 0, kind: 'jet', by: 0, x: 7.5 * CELL, y: 1.5 * CELL }],
    bonuses: [{ id: 0, kind: 'coin', stay: 999, x: 11 * CELL, y: 8 * CELL }],
  };
}
