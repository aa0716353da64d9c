import { attempt } from '../platform/attempt.ts';

/** New texts by key. Null removes an entry. */
export type Changes = ReadonlyMap<string, string | null>;

/** The keys of `localStorage` that begin with `root`. Where it is blocked, it is empty and full. */
export interface Disk {
  get(key: string): string | null;
  keys(): string[];
  /**
   * Makes all the changes, or none and gives null. If there is no room, the entries in `spare()` give
   * way, in order. It gives those that did.
   */
  commit(changes: Changes, spare?: () => readonly string[]): Map<string, string> | null;
}

export const NO_DISK: Disk = { get: () => null, keys: () => [], commit: () => null };

export function diskAt(root: string): Disk {
  const get = (key: string): string | null =>
    attempt(() => localStorage.getItem(root + key)) ?? null;

  const put = (key: string, text: string | null): boolean =>
    attempt(() => {
      if (text === null) localStorage.removeItem(root + key);
      else localStorage.setItem(root + key, text);
      return true;
    }) ?? false;

  function commit(
    changes: Changes,
    spare: () => readonly string[] = () => [],
  ): Map<string, string> | null {
    const evicted = new Map<string, string>();
    const undo: [string, string | null][] = [];
    const removals = [...changes.keys()].filter((key) => changes.get(key) === null);
    let room: string[] | undefined;

    function change(key: string, text: string | null): boolean {
      const old = get(key);
      const isDone = old === text || put(key, text);
      if (isDone && old !== text) undo.push([key, old]);
      return isDone;
    }

    function makeRoom(): boolean {
      room ??= [...removals, ...spare().filter((key) => !changes.has(key))].reverse();
      for (let key; (key = room.pop()) !== undefined;) {
        const text = get(key);
        if (text !== null && !changes.has(key)) evicted.set(key, text);
        // Where even this write fails, the trouble is not room, and what went could not be put back.
        if (text !== null) return change(key, '') && change(key, null);
      }
      return false;
    }

    // Removals come last, so that a crash half-way leaves too much and not too little.
    for (const [key, text] of changes) {
      while (text !== null && !change(key, text)) {
        if (makeRoom()) continue;
        for (const [other, old] of undo.reverse()) put(other, old);
        return null;
      }
    }
    for (const key of removals) put(key, null);
    return evicted;
  }

  return {
    get,
    commit,
    keys: () =>
      (attempt(() => Object.keys(localStorage)) ?? [])
        .filter((key) => key.startsWith(root))
        .map((key) => key.slice(root.length)),
  };
}
