import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

const TESTS = readdirSync('tests', { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.test\.tsx?$/.test(path))
  .map((path) => `tests/${path.replaceAll('\\', '/')}`);

const testsWith = (pattern: RegExp): string[] =>
  TESTS.filter((path) => pattern.test(readFileSync(path, 'utf8')));

/**
 * These change a module, a registry or Testing Library itself in a way that cannot be undone. Once
 * the rules have met frozen states, V8 runs them at half the speed.
 */
const LASTING_CHANGE =
  /\b(vi\.mock|vi\.resetModules|defineArcade|addLanguage|addGame|Object\.freeze)\(|@testing-library\/react|embed\/lazy\.ts/;

/** Loading the arcade takes seconds, so only these files get a thread of their own. */
const ISOLATED = testsWith(LASTING_CHANGE);

/** Vitest drops a thread when the next file needs another environment, so these run in a row. */
const WITH_DOM = testsWith(/@vitest-environment jsdom/);

const NO_DRAWINGS = resolve('tests/support/no-drawings.tsx');

// A thread cannot set its own time zone, so it is set for the whole process.
process.env.TZ = 'UTC';

export default defineConfig({
  test: {
    maxWorkers: 2,
    pool: 'threads',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 10_000 } },
    alias: { './Terrain.tsx': NO_DRAWINGS, '../Drawing.tsx': NO_DRAWINGS },
    setupFiles: ['tests/support/clean-up.ts'],
    // This lets the projects share the modules that any of them has compiled.
    experimental: { fsModuleCache: true },
    projects: [
      {
        extends: true,
        test: { name: 'dom', include: WITH_DOM, exclude: ISOLATED, isolate: false },
      },
      {
        extends: true,
        test: {
          name: 'node',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: [...ISOLATED, ...WITH_DOM],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
  },
});
