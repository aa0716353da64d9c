import { statusOf, type Run } from '../run/run.ts';
import { isDisplaced, newSaveId, writeSave, type ActiveSave } from './active-save.ts';
import { isRanked, rank } from './ranking.ts';
import { awardStars } from './stars.ts';

/** Follows one run at a time: keeps its save up to date, and ranks it when it ends. */
export interface RunSaver {
  /** Follows a new run. With no `replaces`, it replaces the last run in the same slot. */
  begin(run: Run, save: Omit<ActiveSave, 'id' | 'text'>): void;
  /** Follows a run that was reopened from a save. */
  adopt(run: Run, save: ActiveSave): void;
  release(): void;
  /** Stores the run if it has moved on. Returns the id of its score if this ranked it. */
  save(run: Run): string | undefined;
  /** Stores the run again if another tab has removed its save while it is still open here. */
  restore(run: Run): void;
}

export function createRunSaver(): RunSaver {
  let active: { save: ActiveSave; run: Run } | null = null;

  function write(from: ActiveSave, run: Run): string | undefined {
    const save = writeSave(from, run);
    active = { save, run };
    awardStars(save.data, run);
    const status = statusOf(run);
    // Endless play after a win goes on improving its score, stage by stage.
    const counts = status === 'cleared' ? isRanked(save.data, save.id) : status !== 'playing';
    return counts ? rank(save.data, save.id, run) : undefined;
  }

  return {
    begin(run, save) {
      const last = active?.save.slot === save.slot ? active.save : undefined;
      const own = last?.text ? { id: last.id, text: last.text } : last?.replaces;
      active = {
        run,
        save: { ...save, id: newSaveId(), text: null, replaces: save.replaces ?? own },
      };
    },
    adopt(run, save) {
      active = { run, save };
    },
    release() {
      active = null;
    },
    save(run) {
      if (active?.run.setup !== run.setup || active.run === run) return undefined;
      return run.ticks > 0 || active.save.text ? write(active.save, run) : undefined;
    },
    restore(run) {
      if (active?.run.setup !== run.setup) return;
      const { save } = active;
      if (isDisplaced(save) && !isRanked(save.data, save.id)) write(save, run);
    },
  };
}
