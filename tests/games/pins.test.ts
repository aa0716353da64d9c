import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { departure, PINNED, type Pin } from '../support/pins.ts';

// A failure means that a player could see a difference. Do not record the pins again: undo the
// change, or put it in a new rules version.

describe.each(PINNED)('the pins in $path', ({ path, eventTypes }) => {
  const pins: Pin[] = JSON.parse(readFileSync(path, 'utf8'));
  const raised = new Set<string>();
  const results = new Map<Pin, string | null>();

  /** Each run is played once, whichever test asks first. */
  function replay(pin: Pin): string | null | undefined {
    if (!results.has(pin)) results.set(pin, departure(pin, raised));
    return results.get(pin);
  }

  test.each(pins)('$name shows what it always did', (pin) => {
    expect(replay(pin)).toBeNull();
  });

  test('raise every event between them', () => {
    pins.forEach(replay);
    expect([...raised].sort(), 'A released game cannot gain or lose an event').toEqual(
      [...eventTypes].sort(),
    );
  });
});
