import { attempt } from '../platform/attempt.ts';

/** One name's share of `localStorage`. What cannot be stored is kept for as long as the page is. */
export interface KeyValueStore {
  get(key: string): string | null;
  /** Whether it was stored. If there is no room, the entries in `spare()` give way, in order. */
  set(key: string, value: string, spare?: () => readonly string[]): boolean;
  remove(key: string): void;
  keys(prefix?: string): string[];
}

/** A store with no name keeps nothing beyond the page, as asked, and never reports a failure. */
export function openKeyValueStore(name: string | null): KeyValueStore {
  const root = `grid-arcade/${name?.replace(/[%/]/g, encodeURIComponent)}/`;
  const memory = new Map<string, string>();
  const stored = <T>(use: (storage: Storage) => T): T | undefined =>
    name === null ? undefined : attempt(() => use(localStorage));

  function write(key: string, value: string): boolean {
    return stored((storage) => storage.setItem(root + key, value) ?? true) ?? false;
  }

  function writeOver(key: string, value: string, spare: readonly string[]): boolean {
    const removed = new Map<string, string>();
    for (const other of spare) {
      const old = stored((storage) => storage.getItem(root + other));
      // Where even this write fails, the trouble is not room, and what went could not be put back.
      if (!old || !write(other, '')) continue;
      removed.set(other, old);
      stored((storage) => storage.removeItem(root + other));
      if (write(key, value)) return true;
    }
    for (const [other, old] of removed) if (!write(other, old)) memory.set(other, old);
    return false;
  }

  return {
    get: (key) => memory.get(key) ?? stored((storage) => storage.getItem(root + key)) ?? null,
    set(key, value, spare = () => []) {
      const isStored = write(key, value) || (name !== null && writeOver(key, value, spare()));
      if (isStored) memory.delete(key);
      else memory.set(key, value);
      return isStored || name === null;
    },
    remove(key) {
      memory.delete(key);
      stored((storage) => storage.removeItem(root + key));
    },
    keys(prefix = '') {
      const all = stored((storage) =>
        Array.from({ length: storage.length }, (_, i) => storage.key(i)),
      );
      const own = (all ?? []).flatMap((key) =>
        key?.startsWith(root) ? [key.slice(root.length)] : [],
      );
      return [...new Set([...own, ...memory.keys()])]
        .filter((key) => key.startsWith(prefix))
        .sort();
    },
  };
}
