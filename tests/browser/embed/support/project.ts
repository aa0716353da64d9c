// Projects outside the checkout, where nothing can lean on its node_modules.

import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { DIST } from './host.ts';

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

export function copySource(folder) {
  const names =
    'package.json package-lock.json tsconfig.json .npmrc .gitignore LICENSE README.md src scripts docs';
  for (const name of names.split(' ').filter(existsSync))
    cpSync(name, `${folder}/${name}`, { recursive: true });
}

/** Packs the build under test, from a copy. Gives the tarball's path and what it holds. */
export function pack(folder) {
  copySource(folder);
  cpSync(DIST, `${folder}/dist`, { recursive: true });
  // npm 10 runs `prepare` even with --ignore-scripts.
  run(folder, 'npm pkg delete scripts.prepare');
  const [{ filename, files }] = JSON.parse(run(folder, 'npm pack --json'));
  return { tarball: `${folder}/${filename}`, files: files.map(({ path }) => path) };
}
