import type { PlayerData } from '../storage/player-data.ts';
import { writeEntry } from '../storage/entries.ts';
import { slotOf, type Save, type SaveEntry } from '../storage/saves.ts';
import type { Flow } from '../flow/flow.ts';
import { writeRun } from '../run/format.ts';
import { goOn, statusOf, type Run } from '../run/run.ts';
import { randomWord, type Plan } from '../run/seed.ts';
import type { Display } from './display.ts';
import { firstPlan } from './lobby.ts';
import type { Store } from '../platform/store.ts';

/** Saves the run as it is played, and ranks it when it ends. */
export interface Keeper {
  /** The next run that is dealt takes this save's place. */
  replaceNext(save: Save | undefined): void;
  /** The next run is this save, reopened. */
  adopt(save: Save, run: Run): void;
  /** Saves now, as the page may be about to go. */
  flush(): void;
}

/** The run being kept. */
interface Charge extends Pick<SaveEntry, 'slot' | 'origin' | 'isSeedFixed'> {
  readonly data: PlayerData;
  id: string;
  run: Run;
  /** The run as last stored, and the entry that it was stored as. */
  written: { readonly run: Run; readonly text: string | null; readonly at: number };
  /** The save that this one takes the place of, once there is some play to save. */
  replaces?: Pick<Save, 'id' | 'text'>;
}

const SAVE_EVERY_MS = 1000;
const ID_LENGTH = 10;

export function createKeeper(flow: Flow, display: Store<Display>): Keeper {
  let charge: Charge | null = null;
  let toReplace: Save | undefined;

  function take(run: Run, plan: Plan): Charge {
    const isSeedFixed = plan.seed !== null;
    const slot = slotOf({ ...plan, seed: isSeedFixed ? run.setup.seed : null });
    const own =
      charge?.slot === slot && charge.written.text
        ? { id: charge.id, text: charge.written.text }
        : undefined;
    return {
      data: display.get().data,
      id: randomWord(ID_LENGTH),
      slot,
      origin: slotOf(firstPlan(display.get(), plan.game) ?? plan),
      isSeedFixed,
      run,
      written: { run, text: null, at: 0 },
      replaces: toReplace ?? own ?? (charge?.slot === slot ? charge.replaces : undefined),
    };
  }

  function write(it: Charge): void {
    const { data, run, slot, origin, isSeedFixed, replaces } = it;
    const { entries } = data;
    // Another tab has played on from this save, or from the one to replace: its progress stays.
    if (entries.get(`save/${it.id}`) !== it.written.text) it.id = randomWord(ID_LENGTH);
    if (replaces && entries.get(`save/${replaces.id}`) === replaces.text)
      entries.remove(`save/${replaces.id}`);
    it.replaces = undefined;

    const status = statusOf(run);
    const hasEnded = status === 'won' || status === 'lost';
    const isOver = hasEnded && !goOn(run);
    const { stage, score } = run.state;
    const entry = { slot, origin, isSeedFixed, savedAt: Date.now(), stage, score };
    const text = isOver ? null : writeEntry({ ...entry, run: writeRun(run) } satisfies SaveEntry);
    if (text) data.store(`save/${it.id}`, text);
    else entries.remove(`save/${it.id}`);
    it.written = { run, text, at: performance.now() };

    // Endless play after a win goes on improving its score, stage by stage.
    if (hasEnded || (status === 'cleared' && isRanked(it)))
      display.set({ scoreId: data.rank(it.id, run) });
  }

  function isRanked({ data, id }: Charge): boolean {
    return data.entries.keys(`score/${id}-`).length > 0;
  }

  function save(): void {
    if (!charge || charge.run === charge.written.run) return;
    if (charge.run.ticks > 0 || charge.written.text) write(charge);
  }

  flow.listen(({ run, plan, tape, status }, news) => {
    if (!run || !plan || tape) {
      save();
      charge = null;
    } else if (news.some(({ type }) => type === 'dealt')) {
      save();
      charge = take(run, plan);
      toReplace = undefined;
      display.set({ scoreId: null });
    } else if (charge?.run.setup === run.setup) {
      charge.run = run;
      const isMidFlight = status === 'playing' && news.every(({ type }) => type === 'ticked');
      if (!isMidFlight || performance.now() - charge.written.at >= SAVE_EVERY_MS) save();
    }
  });

  return {
    replaceNext(next) {
      toReplace = next;
    },
    adopt({ id, slot, origin, isSeedFixed, text }, run) {
      save();
      const { data } = display.get();
      charge = { data, id, slot, origin, isSeedFixed, run, written: { run, text, at: 0 } };
      display.set({ scoreId: null });
    },
    flush() {
      save();
      // A new game in another tab may have taken the place of this one, which is still open.
      const isGone = charge?.written.text && charge.data.entries.get(`save/${charge.id}`) === null;
      if (charge && isGone && !isRanked(charge)) write(charge);
    },
  };
}
