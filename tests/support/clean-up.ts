// Most test files share a thread, so each test must leave the next a clean page and a real clock.

import { afterEach, beforeEach, vi } from 'vitest';
import { fixDateAndSeeds, offsetToStart } from './date-and-seeds.ts';

// The first call is for what a file works out before its tests run.
fixDateAndSeeds(offsetToStart());
beforeEach(() => fixDateAndSeeds(offsetToStart()));

afterEach(async () => {
  if (globalThis.document) {
    document.body.replaceChildren();
    // An arcade saves its run a moment after it leaves the page.
    await Promise.resolve();
  }
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
  if (globalThis.document) for (const storage of [localStorage, sessionStorage]) storage.clear();
});
