import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

/** Ubuntu's package can be a stub that only points at a snap. Windows opens a window if asked. */
export function runs(path) {
  return (
    existsSync(path) &&
    (process.platform !== 'linux' || spawnSync(path, ['--version']).status === 0)
  );
}

/** `CHROME_PATH`, else a Chromium or Chrome on the PATH, else Playwright's own download. */
export function findChromium() {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find(runs);
}

/** Playwright's launch options for it. */
export function launchOptions() {
  return { executablePath: findChromium(), args: ['--disable-quic'] };
}
