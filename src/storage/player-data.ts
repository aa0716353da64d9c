import type { Card } from '../engine/card.ts';
import { damageOf, keptKey, type Unreadable } from './damage.ts';
import { writeEntry } from './entries.ts';
import { openKeyValueStore, type KeyValueStore } from './key-value.ts';
import { spareReplays } from './scores.ts';
import type { Settings } from './settings.ts';

/** All that is kept under one `storage` name. Every write goes through here. */
export interface PlayerData {
  readonly entries: KeyValueStore;
  readonly cards: readonly Card[];
  /** Stores an entry under a key that is new, or that the caller knows to be its own. */
  store(key: string, text: string): void;
  /** Stores an entry over another, which is set aside first if it is unreadable. */
  replace(key: string, text: string): void;
  setAside(entry: Unreadable): void;
  choose(settings: Partial<Settings>): void;
}

export function openPlayerData(
  name: string | null,
  cards: readonly Card[],
  onFailure: () => void,
): PlayerData {
  const entries = openKeyValueStore(name);

  function store(key: string, text: string): void {
    const isReplay = key.startsWith('replay/');
    const isStored = entries.set(key, text, () => {
      const spare = spareReplays(entries);
      // A replay pushes out only lesser ones.
      return isReplay ? spare.slice(0, Math.max(0, spare.indexOf(key))) : spare;
    });
    if (!isStored) onFailure();
  }

  function setAside(entry: Unreadable): void {
    if (entries.set(keptKey(entry), entry.text, () => spareReplays(entries)))
      entries.remove(entry.key);
  }

  function replace(key: string, text: string): void {
    const old = entries.get(key);
    const damage = old !== null && damageOf(key, old, cards);
    if (damage) setAside({ key, text: old, damage });
    // With no room for a copy, the old entry stays and the new one is what goes unsaved.
    if (damage && entries.get(key) !== null) onFailure();
    else store(key, text);
  }

  return {
    entries,
    cards,
    store,
    replace,
    setAside,
    choose(settings) {
      for (const [name, value] of Object.entries(settings)) {
        replace(`setting/${name}`, writeEntry({ value }));
      }
    },
  };
}
