import react from '@vitejs/plugin-react';
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { bootMainPage, warnOldBrowsers, WHOLE_SCRIPT } from './scripts/build/boot.ts';
import { shadowTailwind } from './scripts/build/shadow-tailwind.ts';

const SCRIPT = 'grid-arcade.js';

/** Builds the package out of the way of dist/, and resolves to its folder. */
async function buildPackage(): Promise<string> {
  const folder = 'node_modules/.cache/grid-arcade';
  const script = ['--import', 'tsx', 'scripts/build/package.ts', folder];
  await promisify(execFile)(process.execPath, script);
  return folder;
}

/** Gives the site its own copy of the one-file script, for the embed snippets to point at. */
function ownScript(): Plugin {
  let built: Promise<string> | undefined;
  return {
    name: 'own-script',
    configureServer({ middlewares, watcher }) {
      watcher.on('change', (path) => path.startsWith(resolve('src')) && (built = undefined));
      middlewares.use(`/${SCRIPT}`, (_, response, next) => {
        (built ??= buildPackage())
          .then((folder) => readFileSync(join(folder, SCRIPT)))
          .then((code) => response.setHeader('content-type', 'text/javascript').end(code), next);
      });
    },
    async generateBundle({ dir = '' }) {
      const above = join(dir, '..');
      const folder = existsSync(join(above, SCRIPT)) ? above : await buildPackage();
      for (const fileName of [SCRIPT, 'THIRD-PARTY.md']) {
        this.emitFile({ type: 'asset', fileName, source: readFileSync(join(folder, fileName)) });
      }
    },
  };
}

export default defineConfig({
  base: './',
  plugins: [
    react(),
    shadowTailwind(),
    ownScript(),
    bootMainPage(),
    warnOldBrowsers(),
    VitePWA({
      // src/site/offline.ts adds both, as only the page knows whether it is framed.
      injectRegister: false,
      manifest: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,webmanifest}'],
        globIgnores: [SCRIPT, WHOLE_SCRIPT],
        ignoreURLParametersMatching: [/^/],
        navigateFallback: null,
        inlineWorkboxRuntime: true,
        // That would also delete the caches of any other Workbox app below this path.
        cleanupOutdatedCaches: false,
        clientsClaim: true,
        // A new release waits until no page of the old one is open.
        skipWaiting: false,
      },
    }),
  ],
  build: {
    outDir: 'dist/site',
    chunkSizeWarningLimit: 700,
    rolldownOptions: { input: ['index.html', 'editor.html', 'embed.html'] },
  },
});
