// These helpers create projects outside the checkout, so that nothing can depend on its
// node_modules.

import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { DIST } from '../../support/dist.ts';

export const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';

export function run(cwd, command) {
  const { status, stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command}\n${stdout}${stderr}`);
  return stdout;
}

export function write(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(`${folder}/${name}`, text);
}

const PUBLISHED =
  'package.json .gitignore LICENSE README.md CHANGELOG.md CONTRIBUTING.md in-play.svg docs';

export function copySource(
  folder,
  names = `${PUBLISHED} package-lock.json tsconfig.json .npmrc src scripts`,
) {
  for (const name of names.split(' ').filter(existsSync))
    cpSync(name, `${folder}/${name}`, { recursive: true });
}

/** Packs the build under test, from a copy. Returns the tarball's path and its list of files. */
export function pack(folder) {
  copySource(folder, PUBLISHED);
  cpSync(DIST, `${folder}/dist`, { recursive: true });
  // npm 10 runs `prepare` even with --ignore-scripts.
  const manifest = { ...JSON.parse(readFileSync('package.json', 'utf8')), scripts: {} };
  write(folder, { 'package.json': JSON.stringify(manifest) });
  const [{ filename, files }] = JSON.parse(run(folder, 'npm pack --json'));
  return { tarball: `${folder}/${filename}`, files: files.map(({ path }) => path) };
}
