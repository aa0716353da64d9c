/** About the pace of a screen reader at an ordinary rate. */
const MS_PER_CHARACTER = 45;
const LONGEST_WAIT_MS = 2000;

/** How long to leave a message alone. A page cannot tell when a screen reader has finished. */
export function msToSpeak(text: string): number {
  return Math.min(LONGEST_WAIT_MS, text.length * MS_PER_CHARACTER);
}
