import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { serve } from '../../scripts/serve.js';
import { examples } from '../browser/embed/support/documented-snippets.ts';
import { arcadeOn, CORRIDOR, expect, playAMove, test } from '../browser/embed/support/host.ts';
import { copySource, INSTALL, pack, run, write } from './support/project.ts';

let folder;
test.describe.configure({ timeout: 300_000 });
test.beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'grid-arcade-'))));
test.afterEach(() => rmSync(folder, { recursive: true }));

function typeCheck(cwd, files, module, moduleResolution) {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    jsx: 'react-jsx',
    types: [],
    module,
    moduleResolution,
  };
  write(cwd, { 'tsconfig.json': JSON.stringify({ compilerOptions, files }) });
  run(cwd, `node "${resolve('node_modules/typescript/bin/tsc6')}"`);
}

const ELEMENT_TYPES = `
  import 'grid-arcade/element';
  import { createRun } from 'grid-arcade/core';
  const arcade = document.createElement('grid-arcade');
  arcade.seed = createRun({ game: 'smoke' }).summary.seed;
  arcade.addEventListener('arcade-status', ({ detail }) => detail.summary?.score.toFixed());
  // @ts-expect-error
  arcade.game = 'pong';`;

const JSX_TYPES = `
  import { Arcade } from 'grid-arcade';
  import { Arcade as LazyArcade, type ArcadeHandle } from 'grid-arcade/react-lazy';
  import { createRef, type CSSProperties } from 'react';
  const plain: CSSProperties = { height: 300 };
  export const styled = [
    <Arcade style={{ height: 300, '--arcade-accent': 'gold' }} />,
    <Arcade style={plain} rules={1} />,
    <grid-arcade style={{ '--arcade-radius': 0 }} />,
    <LazyArcade ref={createRef<ArcadeHandle>()} style={{ '--arcade-text': 'red' }} onPack={({ won }) => won.toFixed()} />,
    // @ts-expect-error
    <LazyArcade game="pong" />,
    // @ts-expect-error
    <LazyArcade style={{ colour: 'red' }} />,
  ];
  export const good = <grid-arcade game="smoke" players={2} muted />;
  // @ts-expect-error
  export const badTag = <grid-arcade game="pong" />;
  // @ts-expect-error
  export const badProp = <Arcade theme="pink" />;`;

const VUE_TYPES = `
  <script setup lang="ts">
  import 'grid-arcade/lazy';
  </script>
  <template>
    <grid-arcade game="amulet" class="mine" preview @arcade-end="$event.detail.run.trim()" />
    <!-- @vue-expect-error -->
    <grid-arcade game="amulett" />
  </template>`;

const APP = {
  'package.json': '{ "type": "module" }',
  'index.html':
    '<!doctype html><link rel="icon" href="data:,"><div id="root"></div><script type="module" src="main.js"></script>',
  'app.js': `
    import { Arcade } from 'grid-arcade';
    import { createElement, StrictMode } from 'react';
    export const app = (props) => createElement(StrictMode, null, createElement(Arcade, {
      level: ${JSON.stringify(CORRIDOR)}, muted: true, storage: 'none', lang: 'en', className: 'mine', ...props }));`,
  'server.js': `
    import * as entry from 'grid-arcade';
    if (Object.keys(entry).join() !== 'Arcade,addGame,addLanguage') throw new Error('Other exports');
    import { renderToString } from 'react-dom/server';
    import { app } from './app.js';
    console.error = (message) => { throw new Error(message); };
    process.stdout.write(JSON.stringify([app(), app({ style: { height: 300 } })].map((it) => renderToString(it))));`,
  'main.js': `
    import { createElement, StrictMode } from 'react';
    import { hydrateRoot } from 'react-dom/client';
    import { app } from './app.js';
    import { Game } from './Game.tsx';
    const root = hydrateRoot(document.getElementById('root'), app());
    window.show = (props) => root.render(app(props));
    window.showExample = () => root.render(createElement(StrictMode, null, createElement(Game)));`,
  'Game.tsx': examples('tsx')[0],
  'element.ts': ELEMENT_TYPES,
  'jsx.tsx': JSX_TYPES,
};

test('the tarball holds only what users need, and passes publint', () => {
  const { tarball, files } = pack(folder);
  const needed =
    /^(package\.json|LICENSE|in-play\.svg|(docs\/)?[\w-]+\.md|dist\/(THIRD-PARTY\.md|custom-elements\.json|((react-)?lazy\/)?[\w-]+\.(js|d\.ts)))$/;
  expect(files.filter((it) => !needed.test(it))).toEqual([]);
  const linked = files
    .filter((it) => it.endsWith('.md') && !it.startsWith('dist/'))
    .flatMap((page) =>
      [...readFileSync(page, 'utf8').matchAll(/]\(([^):#]+)[#)]/g)].map(([, link]) =>
        join(dirname(page), link),
      ),
    );
  const { customElements } = JSON.parse(readFileSync('package.json', 'utf8'));
  const wanted = ['dist/THIRD-PARTY.md', 'dist/grid-arcade.js', 'dist/lazy/grid-arcade.js'];
  expect([...wanted, customElements, ...linked].filter((it) => !files.includes(it))).toEqual([]);
  run('.', `npx publint run --strict "${tarball}"`);
});

for (const version of ['18.3', '19']) {
  test(`the tarball works in a fresh Vite app with React ${version}`, async ({
    page,
    browser,
    consoleProblems,
  }) => {
    const { tarball } = pack(`${folder}/package`);
    const app = `${folder}/app`;
    write(app, APP);
    run(
      app,
      `${INSTALL} "${tarball}" vite@8 ${['react', 'react-dom', '@types/react'].map((it) => `${it}@${version}`).join(' ')}`,
    );
    typeCheck(
      app,
      ['Game.tsx', 'element.ts', 'jsx.tsx'],
      ...(version === '19' ? ['esnext', 'bundler'] : ['nodenext', 'nodenext']),
    );
    const [html, sized] = JSON.parse(run(app, 'node server.js'));
    // Only a development build of React warns, and runs StrictMode's effects twice.
    write(app, {
      'index.html': APP['index.html'].replace('</div>', `${html}</div>`),
      '.env': 'NODE_ENV=development',
    });
    run(app, 'npx vite build --mode development');
    const { server, url } = await serve(`${app}/dist`);
    try {
      const arcade = arcadeOn(page);
      const bare = await browser.newPage({ javaScriptEnabled: false });
      await Promise.all([bare.goto(url), page.goto(url)]);
      for (const width of [400, 1200]) {
        for (const it of [bare, page]) await it.setViewportSize({ width, height: 800 });
        expect(await bare.locator('#root').boundingBox()).toEqual(
          await page.locator('#root').boundingBox(),
        );
      }
      await bare.setContent(`<!doctype html><main>${sized}</main>`);
      expect(await bare.locator('main').boundingBox()).toMatchObject({ height: 300 });
      await bare.close();

      await expect(arcade.button('Mute')).toHaveAttribute('aria-pressed', 'true');
      await page.evaluate(() => {
        window.heard = [];
        window.show({
          muted: false,
          ref: (it) => (window.handle = it),
          onStatus: ({ status }) => window.heard.push(status),
        });
      });
      await expect(arcade.button('Mute')).toHaveAttribute('aria-pressed', 'false');
      await expect(arcade.element).toHaveClass('mine');
      await playAMove(arcade);
      expect(await page.evaluate(() => [window.heard, window.handle.summary.ticks])).toEqual([
        ['playing'],
        1,
      ]);
      await page.evaluate(() => window.show({ level: undefined, game: 'rogue' }));
      await expect(arcade.element.getByRole('heading', { name: 'ICRogue' })).toBeVisible();

      await page.evaluate(() => window.showExample());
      await page.getByRole('button', { name: 'New run' }).click();
      await expect(page.locator('output')).toHaveText('playing');
      await expect(arcade.board).toBeFocused();
      // A second clock would run the game at twice the rate of the frames' own times.
      const [ticks, due] = await arcade.element.evaluate(async (it) => {
        const frame = () => new Promise(requestAnimationFrame);
        it.start();
        const start = await frame();
        let now = start;
        while (it.status === 'playing' && it.summary.ticks < 40) now = await frame();
        return [it.summary.ticks, (now - start) * 0.06];
      });
      expect(ticks).toBeLessThan(due + 10);
      expect(consoleProblems).toEqual([]);
    } finally {
      server.close();
    }
  });
}

/** A page of a React app for each way to show Amulet. All have the same React. */
const WAYS = {
  none: ['', `'p'`],
  element: [`import 'grid-arcade/lazy';`, `'grid-arcade'`],
  component: [`import { Arcade } from 'grid-arcade/react-lazy';`, 'Arcade'],
};

test('react-lazy renders on a server, hydrates, and adds no more than the lazy element', async ({
  page,
  consoleProblems,
}) => {
  const app = `${folder}/app`;
  write(app, { 'package.json': APP['package.json'] });
  run(app, `${INSTALL} "${pack(`${folder}/package`).tarball}" vite@8 react@19 react-dom@19`);
  const bytes = {};
  for (const [way, [imports, type]] of Object.entries(WAYS)) {
    write(app, {
      'app.js': `${imports} import { createElement } from 'react';
        const ref = (it) => void (globalThis.handle = it);
        export const app = createElement(${type}, { game: 'amulet', ref });`,
      'server.js': `import { renderToString } from 'react-dom/server'; import { app } from './app.js';
        process.stdout.write(renderToString(app));`,
      'main.js': `import { hydrateRoot } from 'react-dom/client'; import { app } from './app.js';
        hydrateRoot(document.getElementById('root'), app);`,
    });
    const html = run(app, 'node server.js');
    if (way === 'component') expect(html).toMatch(/^<grid-arcade game="amulet"><table/);
    write(app, { 'index.html': APP['index.html'].replace('</div>', `${html}</div>`) });
    run(app, 'npx vite build');
    const { server, url } = await serve(`${app}/dist`);
    try {
      await page.goto(url, { waitUntil: 'networkidle' });
      if (way !== 'none') await arcadeOn(page).button('Play').waitFor();
      const fetched = await page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
      );
      const sizes = [...new Set(fetched)].map(
        (path) => gzipSync(readFileSync(`${app}/dist${path}`)).length,
      );
      bytes[way] = sizes.reduce((sum, size) => sum + size);
      if (way !== 'none')
        expect(await page.evaluate(() => (window.handle.start(), window.handle.status))).toBe(
          'playing',
        );
      await page.goto('about:blank');
    } finally {
      server.close();
    }
  }
  console.log(
    `Gzipped, react-lazy adds ${bytes.component - bytes.none} bytes, and the lazy element ${bytes.element - bytes.none}.`,
  );
  expect(bytes.component).toBeLessThanOrEqual(bytes.element);
  expect(consoleProblems).toEqual([]);
});

test('from a git URL, it builds once, installs no React, and the entries that need none import and have types', () => {
  const [source, app] = [`${folder}/source`, `${folder}/app`];
  copySource(source);
  const builds = `${folder}/builds.txt`;
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  manifest.scripts['postbuild:package'] = `echo built >> "${builds}"`;
  write(source, { 'package.json': JSON.stringify(manifest) });
  run(
    source,
    'git init -q && git add . && git -c user.name=Test -c user.email=test@example.com commit -qm Test',
  );
  write(app, {
    'package.json': APP['package.json'],
    'element.ts': ELEMENT_TYPES,
    'main.js': `for (const entry of ['/element', '/lazy', '/core', '/dist/grid-arcade.js'])
      console.log(Object.keys(await import('grid-arcade' + entry)).join());`,
  });
  run(app, `${INSTALL} "git+${pathToFileURL(source)}"`);
  expect(readFileSync(builds, 'utf8')).toBe('built\n');
  expect(existsSync(`${app}/node_modules/react`)).toBe(false);
  expect(run(app, 'node main.js').split('\n')).toEqual([
    'addGame,addLanguage',
    'addGame,addLanguage',
    'addGame,addLanguage,createRun,readLevel,readPack,readRun,verifyRun',
    '',
    '',
  ]);
  typeCheck(app, ['element.ts'], 'nodenext', 'nodenext');

  run(app, `${INSTALL} --prefix .. vue@3 vue-tsc@3 typescript@5`);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: 'esnext',
    module: 'preserve',
    skipLibCheck: true,
  };
  write(app, {
    'Game.vue': VUE_TYPES,
    'tsconfig.json': JSON.stringify({ compilerOptions, files: ['Game.vue'] }),
  });
  run(app, 'node ../node_modules/vue-tsc/bin/vue-tsc.js');
});
