// This fixture serves small host pages from a server of their own, so that the site is another
// origin to them.

import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { arcadeOn, test as base, expect, frames, set } from '../../support/arcade.ts';
import { DIST } from '../../../support/dist.ts';

export { arcadeOn, expect, frames, set };

export const SCRIPT = '<script src="grid-arcade.js"></script>';

/** This is an Amulet level in which the player has room to walk. */
export const CORRIDOR = '########\n#@...."#\n########';
export const AMULET = `<grid-arcade storage="none"><pre>${CORRIDOR}</pre></grid-arcade>`;

/**
 * Returns the React entry as a bundler would build it. The one-file script, by contrast, renders
 * with Preact.
 */
async function elementWithReact() {
  const { build } = await import('vite');
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      minify: false,
      lib: { entry: `${DIST}/index.js`, formats: ['iife'], name: 'unused' },
    },
  });
  return output[0].code;
}

let withReact;
export const RENDERERS = {
  'the script': () => readFileSync(`${DIST}/grid-arcade.js`),
  'the React entry': () => (withReact ??= elementWithReact()),
};

export const test = base.extend({
  renderer: ['the script', { option: true }],

  /**
   * This fixture collects the console's warnings and errors. A test fails if it leaves any in the
   * list.
   */
  consoleProblems: async ({ page }, use) => {
    const consoleProblems = [];
    page.on('console', (message) => {
      if (['warning', 'error'].includes(message.type())) consoleProblems.push(message.text());
    });
    await use(consoleProblems);
    expect(consoleProblems).toEqual([]);
  },

  host: async ({ page, renderer, consoleProblems }, use) => {
    const files = new Map();
    const server = createServer((request, response) => {
      const { body = '', headers } = files.get(request.url) ?? {};
      response.writeHead(200, headers).end(body);
    });
    await new Promise((done) => server.listen(0, 'localhost', done));
    const url = `http://localhost:${server.address().port}`;
    const serve = (path, type, body, headers) =>
      files.set(path, { body, headers: { 'content-type': type, ...headers } });
    serve('/grid-arcade.js', 'text/javascript', await RENDERERS[renderer]());

    await use({
      url,
      serve,
      consoleProblems,
      /** Serves the lazy entry's files, and returns its script tag. */
      lazy() {
        for (const name of readdirSync(`${DIST}/lazy`))
          serve(`/lazy/${name}`, 'text/javascript', readFileSync(`${DIST}/lazy/${name}`));
        return '<script type="module" src="lazy/grid-arcade.js"></script>';
      },
      /** Opens a page with this body, and returns the arcade on it. */
      async open(body, { script = SCRIPT, lang = 'en', charset = 'utf-8', headers } = {}) {
        const html = `<!doctype html><html lang="${lang}"><title>Host</title>${script}<body>${body}`;
        serve('/', `text/html; charset=${charset}`, html, headers);
        await page.goto(url);
        return arcadeOn(page);
      },
    });
    server.closeAllConnections();
    server.close();
  },
});

/**
 * Runs a group of tests twice: on the one-file script (Preact), and on the package's entry (React).
 */
export function withEachRenderer(tests) {
  for (const renderer of Object.keys(RENDERERS)) {
    test.describe(renderer, () => {
      test.use({ renderer });
      tests();
    });
  }
}

export async function play(arcade) {
  await arcade.button('Play').click();
  await expect(arcade.board).toBeFocused();
}

/** Starts the corridor, and takes a step along it. */
export async function playAMove(arcade) {
  await play(arcade);
  await arcade.element.page().keyboard.press('ArrowRight');
  await expect.poll(() => arcade.player()).toEqual({ x: 2, y: 1 });
}

export function ticksPass(arcade, least = 3) {
  return expect.poll(async () => (await arcade.summary())?.ticks).toBeGreaterThan(least);
}
