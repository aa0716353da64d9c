// These tests read what `npm run build` wrote. None of them opens a browser.

import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expectSize } from '../support/size.ts';
import { DIST } from '../support/dist.ts';

const read = (file) => readFileSync(`${DIST}/${file}`, 'utf8');
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/**
 * Returns the text of a built entry and of the chunks that it imports, and the packages that they
 * import.
 */
function contentsOf(file) {
  const text = read(file);
  const imports = [...text.matchAll(/^import (?:.* from )?"(.+)";$/gm)].map((match) => match[1]);
  const parts = imports.map((name) =>
    name.startsWith('.') ? contentsOf(name) : { text: '', packages: [name] },
  );
  return {
    text: text + parts.map((part) => part.text).join(''),
    packages: [...new Set(parts.flatMap((part) => part.packages))].sort(),
  };
}

test('the one-file script is at most 280 kB gzipped', () => {
  expectSize('script', gzipSync(read('grid-arcade.js')).length, 280_000);
});

test('core needs no DOM and no React', () => {
  const { packages, text } = contentsOf('core.js');
  expect(packages).toEqual(['fflate', 'valibot']);
  expect(text).not.toMatch(/\b(document|window|navigator|localStorage)\.\w/);
});

test("the React entry uses the host's React, and bundles none", () => {
  const { packages, text } = contentsOf('index.js');
  expect(packages.filter((name) => !(name in dependencies))).toEqual([
    'react',
    'react-dom',
    'react-dom/client',
    'react/jsx-runtime',
  ]);
  expect(text).not.toMatch(/Symbol\.for\("react\.|node_modules\/p?react\/|require\("react/);
  expect(text).toMatch(/^["']use client/);
});

test('the element needs only the dependencies, and installing those installs no React', () => {
  expect(contentsOf('element.js').packages).toEqual(Object.keys(dependencies));
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  expect(packages['node_modules/react']).toMatchObject({ dev: true });
});

test('the licence notices name every library in the bundles', () => {
  const bundled = ['index.js', 'element.js'].flatMap((file) =>
    [...contentsOf(file).text.matchAll(/^\/\/.* node_modules\/((?:@[^/]+\/)?[^/]+)/gm)].map(
      (match) => match[1],
    ),
  );
  expect(bundled).toContain('preact');
  for (const name of new Set([...bundled, ...Object.keys(dependencies)]))
    expect(read('THIRD-PARTY.md')).toContain(`## ${name} - `);
  expect(read('site/THIRD-PARTY-SITE.md')).toContain('## react-dom - ');
});

/**
 * For each tool that only `npm start` has, this names a source file, and some text in it that
 * minifying would keep.
 */
const DEVELOPMENT_TOOLS = {
  gallery: ['src/gallery/Gallery.tsx', 'every thing and sound'],
  'XState inspector': ['node_modules/@statelyai/inspect/dist/index.mjs', 'stately.ai/inspect'],
};

for (const [tool, [source, marker]] of Object.entries(DEVELOPMENT_TOOLS)) {
  test(`no build contains the ${tool}`, () => {
    expect(readFileSync(source, 'utf8')).toContain(marker);
    const files = readdirSync(DIST, { recursive: true }).filter((it) => /\.(js|html)$/.test(it));
    expect(files).toContain('grid-arcade.js');
    expect(files.filter((file) => read(file).includes(marker))).toEqual([]);
  });
}
