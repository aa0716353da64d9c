import ts from 'typescript';
import type { Plugin } from 'vite';

/** XState's methods that are never called as the arcade uses it, by what declares them. */
const UNCALLED: Readonly<Record<string, readonly string[]>> = {
  Actor: ['select', 'attachDevTools', 'toJSON', 'getPersistedSnapshot'],
  StateMachine: [
    'provide',
    'resolveState',
    'microstep',
    'definition',
    'toJSON',
    'getPersistedSnapshot',
    'restoreSnapshot',
  ],
  StateNode: ['definition', 'toJSON', 'events', 'ownEvents'],
  fromCallback: ['getPersistedSnapshot', 'restoreSnapshot'],
  fromPromise: ['getPersistedSnapshot', 'restoreSnapshot'],
  createSystem: ['inspect'],
  createMachineSnapshot: ['getMeta', 'toJSON'],
  resolveEnqueueActions: ['cancel', 'sendTo', 'sendParent', 'spawnChild', 'stopChild'],
  setup: ['sendTo', 'log', 'extend', 'createStateConfig', 'createAction'],
};

/** The name of the method that a node declares, as `name() {}`, `name: …` or `it.name = …`. */
function methodName(node: ts.Node): string | undefined {
  if (ts.isClassElement(node) || ts.isObjectLiteralElement(node)) return node.name?.getText();
  if (!ts.isExpressionStatement(node) || !ts.isBinaryExpression(node.expression)) return undefined;
  const { left } = node.expression;
  return ts.isPropertyAccessExpression(left) ? left.name.text : undefined;
}

/** A bundler keeps every method, and so all that it calls. This drops those above. */
export const trimXState: Plugin = {
  name: 'trim-xstate',
  transform(code, id) {
    if (!id.includes('/node_modules/xstate/')) return null;
    const file = ts.createSourceFile(id, code, ts.ScriptTarget.Latest, true);
    const { transformed } = ts.transform(file, [
      (context) => (root) => {
        const without =
          (names: readonly string[]): ts.Visitor =>
          (node) =>
            names.includes(methodName(node) ?? '')
              ? undefined
              : ts.visitEachChild(node, without(names), context);
        const trim: ts.Visitor = (node) => {
          const names = UNCALLED[(node as ts.NamedDeclaration).name?.getText() ?? ''];
          return names ? without(names)(node) : node;
        };
        return ts.visitEachChild(root, trim, context);
      },
    ]);
    return ts.createPrinter().printFile(transformed[0] ?? file);
  },
};
