// Stored runs replay through these very numbers, so the generator is ours and never changes:
// a library would be free to improve its output.

/** A generator's whole state: one unsigned 32-bit number, kept inside a game's state. */
export type Rng = number;

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** 32 bits that change with any change to the text. It guards against accidents, not forgery. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return scramble(value);
}

/** One of a seed's independent streams, so that tuning one use of chance does not move another. */
export function stream(seed: string, name: string): Rng {
  return hash(`${name}/${seed}`);
}

export interface Dice {
  /** A whole number from 0 up to, but not including, `sides`. */
  roll(sides: number): number;
  pick<T>(choices: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
  /** The state to store once the rolls are done. */
  rng(): Rng;
}

/** Dice that live for one call of a pure function, which stores `rng()` in the state it returns. */
export function dice(from: Rng): Dice {
  let rng = from;
  const roll = (sides: number): number => {
    rng = (rng + 0x9e3779b9) >>> 0;
    return Math.floor((scramble(rng) / 0x100000000) * sides);
  };
  return {
    roll,
    pick(choices) {
      const choice = choices[roll(choices.length)];
      if (choice === undefined) throw new Error('Nothing to pick from.');
      return choice;
    },
    shuffle(items) {
      const left = [...items];
      return items.flatMap(() => left.splice(roll(left.length), 1));
    },
    rng: () => rng,
  };
}
