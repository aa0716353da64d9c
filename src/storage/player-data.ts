import type { Card } from '../engine/card.ts';
import { keptKey, replacing, type Unreadable } from './damage.ts';
import type { Changes } from './disk.ts';
import { writeEntry } from './entries.ts';
import { openKeyValueStore, type KeyValueStore } from './key-value.ts';
import { askToPersist } from './persist.ts';
import { spareReplays } from './scores.ts';
import type { Settings } from './settings.ts';

/** All that is kept under one `storage` name. Every write goes through here. */
export interface PlayerData {
  readonly entries: KeyValueStore;
  readonly cards: readonly Card[];
  /** False where the host has asked that nothing outlive the page. */
  readonly isLasting: boolean;
  /** Whether a `storage` event with this key concerns the arcade. */
  owns(key: string | null): boolean;
  /** Makes all the changes or none, under keys that are new or that the caller knows to be its own. */
  change(changes: Changes): void;
  /** The same for one entry. */
  store(key: string, text: string): void;
  /** Stores an entry over another, which is set aside first if it is unreadable. */
  replace(key: string, text: string): void;
  setAside(entry: Unreadable): void;
  choose(settings: Partial<Settings>): void;
}

/** `onSaving` hears when saving stops, and when it resumes with nothing left unstored. */
export function openPlayerData(
  name: string | null,
  cards: readonly Card[],
  onSaving: (isSaving: boolean) => void,
): PlayerData {
  const entries = openKeyValueStore(name, onSaving);
  let hasAsked = name === null;

  function change(changes: Changes): void {
    const [first = ''] = changes.keys();
    entries.change(changes, () => {
      const spare = spareReplays(entries);
      // A replay pushes out only lesser ones.
      return first.startsWith('replay/')
        ? spare.slice(0, Math.max(0, spare.indexOf(first)))
        : spare;
    });
    if (!hasAsked) askToPersist();
    hasAsked = true;
  }

  const replace = (key: string, text: string): void =>
    change(replacing({ entries, cards }, key, text));

  return {
    entries,
    cards,
    isLasting: name !== null,
    owns: (key) => entries.owns(key),
    change,
    store: (key, text) => change(new Map([[key, text]])),
    replace,
    setAside(entry) {
      change(new Map<string, string | null>().set(keptKey(entry), entry.text).set(entry.key, null));
    },
    choose(settings) {
      for (const [name, value] of Object.entries(settings)) {
        replace(`setting/${name}`, writeEntry({ value }));
      }
    },
  };
}
