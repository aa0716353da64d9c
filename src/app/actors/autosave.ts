import type { Run } from '../../run/run.ts';
import type { Plan } from '../../run/seed.ts';
import { slotOf } from '../../storage/saves.ts';
import { isOnlyTicks, type News } from '../events.ts';
import { firstPlan } from '../run-setup.ts';
import { observer, type Now } from './observer.ts';

const SAVE_EVERY_MS = 1000;

/** Saves the run after each step, each second of real time, and whenever play stops. */
export const autosave = observer(({ saver }, send) => {
  let latest: Run | null = null;
  let savedAt = 0;

  function save(): void {
    const scoreId = latest && saver.save(latest);
    savedAt = performance.now();
    if (scoreId) send({ type: 'ranked', scoreId });
  }

  /** The page may be about to go. */
  function flush(): void {
    save();
    if (latest) saver.restore(latest);
  }

  function follow(now: Now, run: Run, plan: Plan, item: News): void {
    const { data } = now;
    if (item.type === 'runContinued') saver.adopt(run, { ...item.save, data });
    if (item.type !== 'runStarted') return;
    const isSeedFixed = plan.seed !== null;
    const slot = slotOf({ ...plan, seed: isSeedFixed ? run.setup.seed : null });
    const origin = slotOf(firstPlan(now, plan.game) ?? plan);
    saver.begin(run, { data, slot, origin, isSeedFixed, replaces: item.replaces });
  }

  return {
    update(now, news) {
      const { run, plan, status } = now;
      // The run that is being left may have up to a second of play to store.
      if (latest && (!plan || latest.setup !== run?.setup)) saver.save(latest);
      latest = plan && run;
      if (!run || !plan) return saver.release();
      for (const item of news) follow(now, run, plan, item);

      const isMidFlight = status === 'playing' && isOnlyTicks(news);
      if (news.some(({ type }) => type === 'pageHidden')) flush();
      else if (!isMidFlight || performance.now() - savedAt >= SAVE_EVERY_MS) save();
    },
    stop: flush,
  };
});
