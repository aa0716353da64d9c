import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../../../scripts/serve.js';
import { test as base, expect } from './arcade.ts';
import { rm } from 'node:fs/promises';
import { axeViolations } from './axe.ts';

export const test = base.extend({
  permissions: ['clipboard-read', 'clipboard-write'],
  /** This fixture serves an empty folder on an origin of its own. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'grid-arcade-'));
    const { server, url } = await serve(folder);
    const stop = () => server.close().closeAllConnections();
    const write = (body) => {
      writeFileSync(join(folder, 'index.html'), `<!doctype html><title>Host</title>${body}`);
      return url;
    };
    await use({ folder, url, stop, write });
    stop();
    await rm(folder, { recursive: true });
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Presses a copy button, and returns what it copied. */
export async function copied(page, name) {
  await button(page, name).press('Enter');
  await expect(button(page, name).locator('..').getByRole('status')).toHaveText('Copied.');
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function expectAccessible(page) {
  expect(await axeViolations(page)).toEqual([]);
}

export async function expectToFit(page) {
  for (const [width, height] of [
    [320, 568],
    [844, 390],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    const spilling = await page.evaluate(() =>
      [...document.querySelectorAll('html, .pane, .button, dialog')]
        .filter((it) => it.scrollWidth > it.clientWidth)
        .map((it) => it.textContent.slice(0, 40)),
    );
    expect(spilling, `at ${width} px`).toEqual([]);
  }
}

/**
 * Returns a pack of 100 levels that are slow to check. Each has its own title, so none is cached.
 */
export function costlyPack() {
  const level = readFileSync('tests/fixtures/costly-level.txt', 'utf8');
  return Array.from({ length: 100 }, (_, i) => `title: Level ${i + 1}\n${level}`).join('---\n');
}

/** Puts text on the clipboard, and pastes it over all that a field holds. */
export async function pasteOver(field, text) {
  await field.evaluate((_, it) => navigator.clipboard.writeText(it), text);
  await field.press('Control+A');
  await field.press('Control+V');
}
