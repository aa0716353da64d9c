import type { ReactNode } from 'react';
import { PACES, ticksPerSkip, timeOf, toggleReplay } from '../../cabinet/controls/replay.ts';
import { canTakeOver } from '../../flow/chart.ts';
import { sayEnding } from '../../run/speech.ts';
import { useArcade, useFlow } from '../context.ts';
import { Button } from '../parts/Button.tsx';

/** A replay's controls. */
export function Transport(): ReactNode {
  const { cabinet, display, say } = useArcade();
  const { flow } = cabinet;
  const pace = useFlow((now) => now.pace);
  const isOpen = useFlow(canTakeOver);
  // The slider counts in fifths of a skip: seconds, or turns.
  const unit = useFlow(({ run }) => (run ? Math.ceil(ticksPerSkip(run) / 5) : 1));
  const position = useFlow(({ run }) => Math.ceil((run?.ticks ?? 0) / unit));
  const { run, tape } = flow.now();
  if (!run || !tape) return null;
  const isOver = display.status !== 'playing' && display.status !== 'paused';
  const time = `${timeOf(run, run.ticks)} / ${timeOf(run, tape.codes.length)}`;
  return (
    <div
      role="group"
      aria-label={say.replay}
      className="flex flex-none flex-wrap items-center justify-center gap-1 p-1 text-sm"
    >
      {isOver && (
        <p className="text-accent w-full text-center font-bold">
          {sayEnding(run, display.language)}
        </p>
      )}
      <label className="flex min-w-[min(14em,100%)] flex-1 flex-wrap items-center justify-center gap-x-2 px-1">
        <span className="sr-only">{say.position}</span>
        <input
          type="range"
          className="h-8 w-[6em] flex-auto"
          max={Math.ceil(tape.codes.length / unit)}
          value={position}
          aria-valuetext={time}
          onChange={({ target }) => flow.send({ type: 'seek', tick: target.valueAsNumber * unit })}
        />
        <span aria-hidden className="tabular-nums">
          {time}
        </span>
      </label>
      <Button onClick={() => toggleReplay(cabinet)}>
        {display.status === 'playing' ? say.pause : say.play}
      </Button>
      <Button onClick={() => flow.send({ type: 'watchStep' })}>{say.oneStep}</Button>
      <Button
        onClick={() =>
          flow.send({ type: 'pace', pace: PACES[(PACES.indexOf(pace) + 1) % PACES.length] ?? 1 })
        }
      >
        {say.pace(pace)}
      </Button>
      <Button aria-disabled={!isOpen} onClick={() => flow.send({ type: 'takeOver' })}>
        {say.takeOver}
      </Button>
      <Button onClick={cabinet.toMenu}>{say.menu}</Button>
    </div>
  );
}
