// This module decides which modules share a file in the lazy entries. Small files compress badly, so
// whatever is always downloaded together goes into one.

import type { Rolldown } from 'vite';
import { CARDS } from '../../src/games/index.ts';

/** Matches the arcade's own entry, and the helpers that nearly every game uses. */
const ARCADE =
  /embed\/arcade|engine\/(game|tune|path|compass|description|memoize)\.|games\/(lettering|words\/en)/;

/** Matches the files through which a game is loaded, and captures its family and its folder. */
const GAME_ENTRY = /games\/(\w+)\/(?!rules|guide|view|content)(\w+)\/(?:index|words\/en)\.ts$/;

/** A player downloads the words of one language only, so those stay in files of their own. */
const WORDS = /words\/(en|fr)\.ts$/;

/** Returns the ids of the games that import a module, directly or through others. */
function gamesNeeding(id: string, graph: Rolldown.ChunkingContext): string[] {
  const importers = new Set([id]);
  for (const it of importers)
    for (const importer of graph.getModuleInfo(it)?.importers ?? []) importers.add(importer);
  const games = [...importers].flatMap((it) => {
    const [, family, folder] = GAME_ENTRY.exec(it) ?? [];
    return (folder === 'classic' ? family : folder) ?? [];
  });
  return [...new Set(games)].sort();
}

/** Gathers the modules that some number of games share, in one file for each set of games. */
function sharedBy(count: number): Rolldown.CodeSplittingGroup {
  return {
    debugName: `shared by ${count}`,
    name(id, graph) {
      const games = WORDS.test(id) ? [] : gamesNeeding(id, graph);
      return games.length === count ? games.join('-') : null;
    },
  };
}

/** A group takes all that its modules import, unless an earlier one has, so the widest come first. */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'stand-in', tags: ['$initial'] },
  { name: 'arcade', test: ARCADE },
  ...CARDS.map((_, i) => sharedBy(CARDS.length - i)),
];
