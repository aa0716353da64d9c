import { readFileSync } from 'node:fs';
import { DIST } from '../../support/dist.ts';

/**
 * Returns a function that gives the code of all the scripts that the page has fetched so far. They
 * are read from the build, since a response's body can still be on its way when a test ends.
 */
export function watchScripts(page) {
  const paths = [];
  page.on('response', (it) => it.url().endsWith('.js') && paths.push(new URL(it.url()).pathname));
  return () => paths.map((path) => readFileSync(DIST + path, 'utf8')).join();
}
