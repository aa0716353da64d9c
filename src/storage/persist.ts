import { succeeds } from '../platform/attempt.ts';

/**
 * Asks the browser not to clear the site's storage by itself. Firefox would put the question to the
 * player, and nothing but its name tells it from the browsers that decide in silence.
 */
export function askToPersist(): void {
  if (!navigator.userAgent.includes('Firefox/')) void succeeds(() => navigator.storage.persist());
}
