/** Something that may have to be downloaded. */
export interface Lazy<Value> {
  /** Undefined until it has been loaded. */
  readonly get: () => Value | undefined;
  /** After a failure, another call tries again. */
  readonly load: () => Promise<unknown>;
}

export function lazy<Value>(download: () => Promise<Value>): Lazy<Value> {
  let value: Value | undefined;
  return { get: () => value, load: async () => (value ??= await download()) };
}

/** The same for what is in the bundle already. It is made when it is first wanted. */
export function bundled<Value>(make: () => Value): Lazy<Value> {
  let value: Value | undefined;
  return { get: () => (value ??= make()), load: () => Promise.resolve() };
}
