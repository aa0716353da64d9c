import type { Game } from '../engine/game.ts';
import type { Aids, Input } from '../engine/input.ts';
import type { Orders } from './log.ts';
import type { Run } from './run.ts';

/** How the player has chosen to play. */
export interface Style extends Aids {
  readonly step: boolean;
  readonly speed: number;
  readonly autoFire: boolean;
}

export const UNASSISTED: Style = {
  step: false,
  speed: 1,
  autoFire: false,
  noDamage: false,
  noTimeLimit: false,
};

/** Whether time waits for the player. */
export function goesByTurns(game: Game, style: Pick<Style, 'step'>): boolean {
  return game.rules.turnBased || style.step;
}

/** The style without the assists that make no difference to this game, so that they do not mark it. */
function styleIn(game: Game, style: Style): Style {
  return {
    step: style.step,
    speed: goesByTurns(game, style) ? 1 : style.speed,
    autoFire: style.autoFire && game.assists.includes('autoFire'),
    noDamage: style.noDamage && game.assists.includes('noDamage'),
    noTimeLimit: style.noTimeLimit && game.assists.includes('noTimeLimit'),
  };
}

/** The run, marked for being played in this style. */
export function marked(run: Run, style: Style): Run {
  const { step, speed, autoFire, noDamage, noTimeLimit } = styleIn(run.setup.game, style);
  const stepped = run.stepped || step;
  const assisted = run.assisted || speed < 1 || autoFire || noDamage || noTimeLimit;
  return stepped === run.stepped && assisted === run.assisted ? run : { ...run, stepped, assisted };
}

export function ordersFor(game: Game, inputs: readonly Input[], style: Style): Orders {
  const { step, autoFire, noDamage, noTimeLimit } = styleIn(game, style);
  return {
    inputs: autoFire ? inputs.map((input) => ({ ...input, fire: true })) : inputs,
    step,
    noDamage,
    noTimeLimit,
  };
}
