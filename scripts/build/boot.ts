import react from '@vitejs/plugin-react';
import { build, type Plugin } from 'vite';
import { shadowTailwind } from './shadow-tailwind.ts';

export const WHOLE_SCRIPT = 'whole.js';

const MODULE_TAG =
  /\s*<(?:script type="module"|link rel="modulepreload")[^>]* (?:src|href)="([^"]+)">(?:<\/script>)?/g;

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
      const { output } = await build({
        configFile: false,
        logLevel: 'warn',
        plugins: [react(), shadowTailwind()],
        build: {
          write: false,
          chunkSizeWarningLimit: 700,
          rolldownOptions: { input: 'src/site/whole.ts', output: { format: 'iife' } },
        },
      });
      this.emitFile({ type: 'asset', fileName: WHOLE_SCRIPT, source: output[0].code });
    },
  };
}
