// Builds the package into dist/: three entries with their types, and the one-file script.

import react from '@vitejs/plugin-react';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import { build, type InlineConfig } from 'vite';
import { shadowTailwind } from './shadow-tailwind.ts';

const OUT = process.argv[2] ?? 'dist';
const ENTRIES = {
  index: 'src/embed/index.tsx',
  element: 'src/embed/element.ts',
  core: 'src/embed/core.ts',
};
const TYPES = ['types', 'dom-types', 'jsx-types'].map((name) => [name, `src/embed/${name}.ts`]);

process.env.NODE_ENV = 'production';

function config(options: InlineConfig): InlineConfig {
  return {
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [react(), shadowTailwind()],
    ...options,
    build: { outDir: OUT, emptyOutDir: false, ...options.build },
  };
}

mkdirSync(OUT, { recursive: true });
for (const name of readdirSync(OUT))
  if (name !== 'site') rmSync(`${OUT}/${name}`, { recursive: true });

await build(
  config({
    build: {
      minify: false,
      cssMinify: true,
      lib: { entry: ENTRIES, formats: ['es'] },
      rolldownOptions: {
        external: [/^react(-dom)?(\/|$)/, 'xstate', 'valibot', 'fflate'],
        output: { chunkFileNames: 'chunk-[name].js' },
      },
    },
  }),
);

await build(
  config({
    define: { 'process.env.NODE_ENV': '"production"' },
    // The script has to bring its own renderer, and React DOM alone would be half of its budget.
    resolve: {
      alias: {
        'react/jsx-runtime': 'preact/compat/jsx-runtime',
        'react-dom/client': 'preact/compat/client',
        'react-dom': 'preact/compat',
        react: 'preact/compat',
      },
    },
    build: {
      license: { fileName: 'THIRD-PARTY.md' },
      lib: {
        entry: ENTRIES.element,
        formats: ['iife'],
        name: 'unused',
        fileName: () => 'grid-arcade.js',
      },
      rolldownOptions: {
        output: {
          postBanner:
            '/*! Grid Arcade, MIT licence. Includes Preact, XState, fflate and Valibot: see THIRD-PARTY.md. */',
        },
      },
    },
  }),
);

// A classic script is read in the host page's encoding, which may not be UTF-8.
const escaped = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
const script = `${OUT}/grid-arcade.js`;
writeFileSync(script, readFileSync(script, 'utf8').replace(/[\u0080-\uffff]/g, escaped));

for (const [name, fileName] of [...Object.entries(ENTRIES), ...TYPES]) {
  const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(fileName, 'utf8'), {
    fileName,
  });
  const [problem] = diagnostics;
  if (problem)
    throw new Error(`${fileName}: ${ts.flattenDiagnosticMessageText(problem.messageText, '\n')}`);
  // Someone who uses only the element may have no React types for these to extend.
  const pragma = name === 'jsx-types' ? '// @ts-nocheck\n' : '';
  writeFileSync(`${OUT}/${name}.d.ts`, pragma + outputText.replaceAll(".ts'", ".js'"));
}
