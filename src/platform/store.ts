/** A value that can be watched, in the shape that React's `useSyncExternalStore` takes. */
export interface Store<Value> {
  readonly get: () => Value;
  readonly set: (changes: Partial<Value>) => void;
  readonly subscribe: (listener: () => void) => () => void;
}

export function createStore<Value extends object>(initial: Value): Store<Value> {
  const listeners = new Set<() => void>();
  let value = initial;
  return {
    get: () => value,
    set(changes) {
      if (Object.entries(changes).every(([key, next]) => value[key as keyof Value] === next))
        return;
      value = { ...value, ...changes };
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
