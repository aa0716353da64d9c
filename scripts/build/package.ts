// Builds the package into dist/: the entries with their types, the one-file script and the manifest.

import react from '@vitejs/plugin-react';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { minify } from 'terser';
import ts from 'typescript';
import { build, type InlineConfig, type Plugin } from 'vite';
import { chunkOf } from './chunks.ts';
import { customElementsManifest } from './manifest.ts';
import { shadowTailwind } from './shadow-tailwind.ts';
import { trimXState } from './trim-xstate.ts';
import { wordsDeclaration } from './words.ts';

const OUT = process.argv[2] ?? 'dist';
const ENTRIES = {
  index: 'src/embed/index.tsx',
  element: 'src/embed/element.ts',
  core: 'src/embed/core.ts',
  lazy: 'src/embed/lazy.ts',
};
const TYPES = ['types', 'add-language', 'dom-types', 'jsx-types'].map((name) => [
  name,
  `src/embed/${name}.ts`,
]);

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

/** Only `<Arcade>` needs React. The others bring Preact, at a tenth of the size. */
const PREACT = {
  'react/jsx-runtime': 'preact/compat/jsx-runtime',
  'react-dom/client': 'preact/compat/client',
  'react-dom': 'preact/compat',
  react: 'preact/compat',
};
const WITH_PREACT: InlineConfig = {
  define: { 'process.env.NODE_ENV': '"production"' },
  resolve: { alias: PREACT },
};
const DEPENDENCIES = ['xstate', 'valibot', 'fflate'];
const banner =
  '/*! Grid Arcade, MIT licence. Includes Preact, XState, fflate and Valibot: see THIRD-PARTY.md. */';

/** An old browser has to be able to read a script, to be told that it is too old. */
const READABLE = { target: 'es2020', cssTarget: ['chrome111', 'firefox121', 'safari16.4'] };

/** For what browsers download as it is. After the bundler's own minifier it saves another 2%. */
const terser: Plugin = {
  name: 'terser',
  async generateBundle({ format }, bundle) {
    const options = { module: format === 'es', ecma: 2020, compress: { passes: 2 } } as const;
    for (const file of Object.values(bundle))
      if (file.type === 'chunk') file.code = (await minify(file.code, options)).code;
  },
};

const WITH_TERSER = {
  plugins: [trimXState, terser],
  checks: { pluginTimings: false },
  // Spares the helpers that would define a class's fields in ES2020.
  transform: { assumptions: { setPublicClassFields: true } },
};

const { index, core, element, lazy } = ENTRIES;
const builds: InlineConfig[] = [
  {
    build: {
      minify: false,
      cssMinify: true,
      lib: { entry: { index, core }, formats: ['es'] },
      rolldownOptions: {
        external: [/^react(-dom)?(\/|$)/, ...DEPENDENCIES],
        output: { chunkFileNames: 'chunk-[name].js' },
      },
    },
  },
  {
    ...WITH_PREACT,
    build: {
      minify: false,
      cssMinify: true,
      lib: { entry: { element }, formats: ['es'] },
      rolldownOptions: { external: DEPENDENCIES },
    },
  },
  {
    ...WITH_PREACT,
    build: {
      ...READABLE,
      license: { fileName: 'THIRD-PARTY.md' },
      lib: {
        entry: 'src/embed/script.ts',
        formats: ['iife'],
        name: 'unused',
        fileName: () => 'grid-arcade.js',
      },
      rolldownOptions: { ...WITH_TERSER, output: { postBanner: banner } },
    },
  },
  {
    ...WITH_PREACT,
    resolve: { alias: { ...PREACT, './panels/index.ts': resolve('src/embed/late-panels.tsx') } },
    build: {
      ...READABLE,
      outDir: `${OUT}/lazy`,
      lib: { entry: { 'grid-arcade': lazy }, formats: ['es'] },
      rolldownOptions: {
        ...WITH_TERSER,
        preserveEntrySignatures: 'allow-extension',
        output: {
          minify: true,
          codeSplitting: {
            groups: [{ name: chunkOf, debugName: 'games' }],
            includeDependenciesRecursively: false,
          },
          chunkFileNames: '[name]-[hash].js',
          postBanner: ({ isEntry }) => (isEntry ? banner : ''),
        },
      },
    },
  },
];
for (const options of builds) await build(config(options));

// The static entry shares its code with the chunks by exporting it, which saves two requests. The
// package's entry hides those exports.
writeFileSync(`${OUT}/lazy.js`, "import './lazy/grid-arcade.js';\n");

// A classic script is read in the host page's encoding, which may not be UTF-8.
const escaped = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
const script = `${OUT}/grid-arcade.js`;
writeFileSync(script, readFileSync(script, 'utf8').replace(/[\u0080-\uffff]/g, escaped));

function writeDeclarations(name: string, text: string): void {
  // An import that is there only to run code has no declarations to go with it.
  const kept = text.replace(/^import '(?!.*-types\.).*\n/gm, '');
  writeFileSync(`${OUT}/${name}.d.ts`, kept.replaceAll(".ts'", ".js'"));
}

for (const [name, fileName] of [...Object.entries(ENTRIES), ...TYPES]) {
  const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(fileName, 'utf8'), {
    fileName,
  });
  const [problem] = diagnostics;
  if (problem)
    throw new Error(`${fileName}: ${ts.flattenDiagnosticMessageText(problem.messageText, '\n')}`);
  // Someone who uses only the element may have no React types for these to extend.
  const pragma = name === 'jsx-types' ? '// @ts-nocheck\n' : '';
  const forVue = name === 'element' ? "import './vue-types.js';\n" : '';
  writeDeclarations(name, pragma + outputText + forVue);
}
writeDeclarations('words', wordsDeclaration());
writeDeclarations('vue-types', readFileSync('src/embed/vue-types.d.ts', 'utf8'));

writeFileSync(`${OUT}/custom-elements.json`, JSON.stringify(customElementsManifest(), null, 2));
