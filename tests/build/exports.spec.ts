import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { DIST } from '../support/dist.ts';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const built = (path) => path.replace('./dist', DIST);

/** Returns the names of the values, as opposed to the types, that a .d.ts file exports. */
function declaredValues(file) {
  // Only the package's own declarations are read, since React's and the DOM's take seconds.
  const files = readdirSync(DIST)
    .filter((name) => name.endsWith('.d.ts'))
    .map((name) => `${DIST}/${name}`);
  const program = ts.createProgram(files, {
    module: ts.ModuleKind.Preserve,
    noLib: true,
    noResolve: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  return checker.getPropertiesOfType(checker.getTypeOfSymbol(module)).map(({ name }) => name);
}

for (const [name, entry] of Object.entries(exports).filter(([, it]) => it.types)) {
  test(`the entry "${name}" exports exactly what its types declare`, async () => {
    const declared = declaredValues(built(entry.types)).sort();
    const kitExport = { './kit': 'defineGame', './kit/testing': 'checkGame' }[name];
    expect(declared).toEqual(
      expect.arrayContaining(kitExport ? [kitExport] : ['addGame', 'addLanguage']),
    );
    expect(Object.keys(await import(pathToFileURL(built(entry.default)).href))).toEqual(declared);
  });
}
