import { clamp, TICKS_PER_SECOND } from '../../engine/grid.ts';
import type { Intent } from '../../input/keymap.ts';
import type { Run } from '../../run/run.ts';
import type { Cabinet } from '../cabinet.ts';

export const PACES = [0.25, 0.5, 1, 2, 4, 8];

/** How far one press seeks: five seconds, or one turn. */
export function ticksPerSkip({ setup }: Run): number {
  return setup.game.rules.turnBased ? 1 : 5 * TICKS_PER_SECOND;
}

/** Game time as a player reads it: minutes and seconds, or turns. */
export function timeOf({ setup }: Run, ticks: number): string {
  if (setup.game.rules.turnBased) return `${ticks}`;
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

/** Plays or pauses a replay. At its end it plays again from the start. */
export function toggleReplay({ flow }: Cabinet): void {
  const { status, run, tape } = flow.now();
  flow.send({ type: status === 'playing' ? 'pause' : run === tape?.last ? 'restart' : 'resume' });
}

/** In a replay, left and right seek, up and down change speed, wait steps and fire pauses. */
export function steerReplay(cabinet: Cabinet, intent: Intent, isRepeat: boolean): boolean {
  const { flow, narrator, display } = cabinet;
  const { run, pace } = flow.now();
  const say = display.get().language.say;
  const wish = 'control' in intent ? intent.control : intent.command;
  if (!run) return false;
  if (wish === 'left' || wish === 'right') {
    flow.send({ type: 'seek', tick: run.ticks + (wish === 'left' ? -1 : 1) * ticksPerSkip(run) });
    narrator.tell(timeOf(run, flow.now().run?.ticks ?? 0));
  } else if (wish === 'up' || wish === 'down') {
    const index = clamp(PACES.indexOf(pace) + (wish === 'up' ? 1 : -1), 0, PACES.length - 1);
    flow.send({ type: 'pace', pace: PACES[index] ?? 1 });
    narrator.tell(say.pace(flow.now().pace));
  } else if (wish === 'wait') flow.send({ type: 'watchStep' });
  else if (wish !== 'fire' && wish !== 'pause') return false;
  else if (!isRepeat) toggleReplay(cabinet);
  return true;
}
