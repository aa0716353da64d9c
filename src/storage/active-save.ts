import { writeRun } from '../run/format.ts';
import { partsOf, type Part } from '../run/parts.ts';
import { goOn, statusOf, type Run } from '../run/run.ts';
import { randomWord } from '../run/seed.ts';
import { writeEntry } from './entries.ts';
import type { PlayerData } from './player-data.ts';
import { partKey, removing, storedParts } from './save-parts.ts';
import type { Save } from './saves.ts';

/** An entry as this tab last saw it. If the text differs now, another tab has written since. */
export type SeenSave = Pick<Save, 'id' | 'text'>;

/** What is settled about a save when its run begins. */
export interface SavePlace extends Pick<Save, 'slot' | 'origin' | 'isSeedFixed' | 'isDaily'> {
  readonly data: PlayerData;
  /** The save that this one takes the place of, once there is some play to save. */
  readonly replaces?: SeenSave;
}

/** Where the run in play is being saved. */
export interface ActiveSave extends SavePlace {
  readonly id: string;
  /** The entry as this tab last wrote it. Null before the first write, and once the run is over. */
  readonly text: string | null;
  readonly parts: readonly Part[];
  /** Whether this tab has stored those parts under this id. */
  readonly hasWritten: boolean;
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
  const { data, slot, origin, isSeedFixed, isDaily, replaces } = save;
  const { entries } = data;
  const isAsSeen = (it: Pick<ActiveSave, 'id' | 'text'>): boolean =>
    entries.get(`save/${it.id}`) === it.text;
  const id = isAsSeen(save) ? save.id : newSaveId();

  const isOver = statusOf(run) !== 'playing' && !goOn(run);
  const parts = isOver ? [] : partsOf(run, save.parts);
  const rest = isOver ? null : writeRun(run, parts.at(-1));
  const { stage, score } = run.state;
  const entry = { slot, origin, isSeedFixed, isDaily, savedAt: Date.now(), stage, score };
  const body = parts.length > 0 ? { parts: parts.length, tail: rest } : { run: rest };
  const text = isOver ? null : writeEntry({ ...entry, ...body });

  const changes = new Map(
    replaces && isAsSeen(replaces) ? removing(entries, `save/${replaces.id}`) : [],
  );
  const stored = save.hasWritten && id === save.id ? save.parts : [];
  parts.forEach((part, i) => part !== stored[i] && changes.set(partKey(id, i), part.text));
  for (const [key] of storedParts(entries, id, parts.length)) changes.set(key, null);
  data.change(changes.set(`save/${id}`, text));
  return { ...save, id, text, parts, hasWritten: true, replaces: undefined };
}
