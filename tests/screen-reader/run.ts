// `npm run test:screen-reader`: gives games.ts a desktop of its own, with no screen and no sound.

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PACKAGES =
  'chromium orca xvfb xauth xdotool openbox dbus-x11 at-spi2-core speech-dispatcher speech-dispatcher-espeak-ng gsettings-desktop-schemas';

const missing = ['chromium', 'orca', 'xvfb-run', 'xdotool', 'openbox', 'dbus-run-session'].filter(
  (program) => spawnSync('sh', ['-c', `command -v ${program}`]).status !== 0,
);
if (missing.length > 0) {
  console.error(
    `Missing: ${missing.join(', ')}. On Debian, run:\n\n  sudo apt-get install ${PACKAGES}\n`,
  );
  process.exit(1);
}

const home = mkdtempSync(join(tmpdir(), 'arcade-orca-'));
mkdirSync(join(home, '.config/speech-dispatcher'), { recursive: true });
writeFileSync(join(home, '.config/speech-dispatcher/speechd.conf'), 'AudioOutputMethod "libao"\n');
writeFileSync(join(home, '.libao'), 'default_driver=null\n');

const script = [process.execPath, '--import', 'tsx', 'tests/screen-reader/games.ts'];
const { status } = spawnSync('xvfb-run', ['-a', 'dbus-run-session', ...script], {
  stdio: 'inherit',
  env: {
    ...process.env,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    ACCESSIBILITY_ENABLED: '1',
    LANG: 'C.UTF-8',
  },
});
try {
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
} catch {
  console.warn(`A service of the desktop still holds ${home}.`);
}
process.exit(status ?? 1);
