import { writeRun } from '../run/format.ts';
import { goOn, statusOf, type Run } from '../run/run.ts';
import { randomWord } from '../run/seed.ts';
import { writeEntry } from './entries.ts';
import type { PlayerData } from './player-data.ts';
import type { Save, SaveEntry } from './saves.ts';

/** An entry as this tab last saw it. If the text differs now, another tab has written since. */
export type SeenSave = Pick<Save, 'id' | 'text'>;

/** Where the run in play is being saved. */
export interface ActiveSave extends Pick<SaveEntry, 'slot' | 'origin' | 'isSeedFixed'> {
  readonly data: PlayerData;
  readonly id: string;
  /** The entry as this tab last wrote it. Null before the first write, and once the run is over. */
  readonly text: string | null;
  /** The save that this one takes the place of, once there is some play to save. */
  readonly replaces?: SeenSave;
}

const ID_LENGTH = 10;

export function newSaveId(): string {
  return randomWord(ID_LENGTH);
}

/** Whether a new game in another tab has taken the place of this save. */
export function isDisplaced({ data, id, text }: ActiveSave): boolean {
  return text !== null && data.entries.get(`save/${id}`) === null;
}

/** Stores a run, or removes its save when it is over. Another tab's progress is never touched. */
export function writeSave(save: ActiveSave, run: Run): ActiveSave {
  const { data, slot, origin, isSeedFixed, replaces } = save;
  const isAsSeen = (it: Pick<ActiveSave, 'id' | 'text'>): boolean =>
    data.entries.get(`save/${it.id}`) === it.text;
  const id = isAsSeen(save) ? save.id : newSaveId();
  if (replaces && isAsSeen(replaces)) data.entries.remove(`save/${replaces.id}`);

  const isOver = statusOf(run) !== 'playing' && !goOn(run);
  const { stage, score } = run.state;
  const entry = { slot, origin, isSeedFixed, savedAt: Date.now(), stage, score };
  const text = isOver ? null : writeEntry({ ...entry, run: writeRun(run) } satisfies SaveEntry);
  if (text) data.store(`save/${id}`, text);
  else data.entries.remove(`save/${id}`);
  return { ...save, id, text, replaces: undefined };
}
