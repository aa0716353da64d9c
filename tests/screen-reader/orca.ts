// Drives Orca and Chromium on a virtual display, with real key events from xdotool.

import { chromium } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findChromium } from '../../scripts/chromium.js';

/** Long enough for Orca to start on a message before the next key cuts it off. */
const KEY_GAP_MS = 1500;

/** Calls `act` with ways to open a page and press keys, and resolves to each thing that Orca said. */
export async function overhear(act) {
  const log = join(process.env.HOME, 'orca.log');
  const windows = spawn('openbox', { stdio: 'ignore' });
  const orca = spawn('orca', ['--debug-file', log], { stdio: 'ignore' });
  const quit = new Promise((resolve) => orca.on('exit', resolve));
  await sleep(4000);
  const browser = await chromium.launchPersistentContext(join(process.env.HOME, 'browser'), {
    executablePath: findChromium(),
    headless: false,
    viewport: null,
    ignoreDefaultArgs: ['about:blank'],
    args: ['--force-renderer-accessibility', '--disable-quic', '--app=data:text/html,'],
  });
  try {
    const page = browser.pages()[0];
    const open = async (url) => {
      await page.goto(url);
      await sleep(5000);
    };
    const press = async (...keys) => {
      for (const key of keys) {
        execFileSync('xdotool', ['key', key]);
        await sleep(KEY_GAP_MS);
      }
    };
    await act({ open, press });
  } finally {
    // Orca completes its log as it quits, which it does on its first event after the signal.
    orca.kill();
    execFileSync('xdotool', ['key', 'shift']);
    await Promise.race([quit, sleep(5000)]);
    orca.kill('SIGKILL');
    await browser.close();
    windows.kill();
  }
  const lines = readFileSync(log, 'utf8').matchAll(/SPEECH OUTPUT: '(.*)' ?(?:voice=\w+)?\{/g);
  return [...lines].map(([, said]) => said.trim());
}
