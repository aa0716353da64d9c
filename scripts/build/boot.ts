import react from '@vitejs/plugin-react';
import { build, type Plugin } from 'vite';
import { shadowTailwind } from './shadow-tailwind.ts';

export const WHOLE_SCRIPT = 'whole.js';

const MODULE_TAG =
  /\s*<(?:script type="module"|link rel="modulepreload")[^>]* (?:src|href)="([^"]+)">(?:<\/script>)?/g;

async function classicScript(input: string, target?: string): Promise<string> {
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [react(), shadowTailwind()],
    build: {
      target,
      write: false,
      chunkSizeWarningLimit: 900,
      rolldownOptions: { input, output: { format: 'iife' } },
    },
  });
  return output[0].code;
}

/** Builds the main page a second time as one classic script, and lets public/boot.js choose. */
export function bootMainPage(): Plugin {
  return {
    name: 'boot-main-page',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { path }) {
        if (path !== '/index.html') return html;
        const [entry, ...preload] = [...html.matchAll(MODULE_TAG)].map(([, address]) => address);
        const data = `data-entry="${entry}" data-preload="${preload.join(' ')}" data-whole="./${WHOLE_SCRIPT}"`;
        return html
          .replace(MODULE_TAG, '')
          .replaceAll(' crossorigin', '')
          .replace('</body>', `  <script src="./boot.js" ${data}></script>\n  </body>`);
      },
    },
    async generateBundle() {
      const source = await classicScript('src/site/whole.ts');
      this.emitFile({ type: 'asset', fileName: WHOLE_SCRIPT, source });
    },
  };
}

/** Adds to each page a script that a browser too old for the rest can run, to say so. */
export function warnOldBrowsers(): Plugin {
  const fileName = 'old-browser.js';
  return {
    name: 'warn-old-browsers',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'script', attrs: { src: `./${fileName}`, defer: true }, injectTo: 'head' },
    ],
    async generateBundle() {
      const source = await classicScript('src/site/old-browser.ts', 'es2015');
      this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
