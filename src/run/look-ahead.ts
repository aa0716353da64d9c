import type { GameState } from '../engine/rules.ts';
import { ordersOf } from './log.ts';
import type { Replay } from './replay.ts';
import type { Run } from './run.ts';

/**
 * Gives the state so many ticks on, or undefined once play would stop. A replay's own inputs are
 * used, and otherwise the last ones are taken to be held. Each state is worked out once, if asked for.
 */
export function lookAhead(
  run: Run,
  replay: Replay | null,
): (ticks: number) => GameState | undefined {
  const { game, players } = run.setup;
  const states = [run.state];
  return (ticks) => {
    for (let last = states.at(-1); states.length <= ticks && last?.status === 'playing';) {
      const code = replay ? replay.codes[run.ticks + states.length - 1] : run.log?.code;
      if (code === undefined) break;
      const orders = ordersOf(code, players);
      states.push((last = game.rules.tick(last, orders.inputs, orders).state));
    }
    return states[ticks];
  };
}
