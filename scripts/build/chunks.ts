import type { Rolldown } from 'vite';

/** A game's code or its words. Words beside a family's games are those of its Classic one. */
const GAME_PART = /src\/games\/(\w+)\/(?:(\w+)\/)?(?:index|words\/(\w+))\.ts$/;

/** The entries and dynamic imports whose download includes a module. */
function downloadsWith(id: string, graph: Rolldown.ChunkingContext): string[] {
  const reached = new Set([id]);
  for (const it of reached)
    for (const importer of graph.getModuleInfo(it)?.importers ?? []) reached.add(importer);
  return [...reached].filter((it) => {
    const info = graph.getModuleInfo(it);
    return info?.isEntry || info?.dynamicImporters.length;
  });
}

/**
 * Names the lazy entry's chunk for a module: the arcade's, or that of the games that need it, English
 * words included. Left alone the bundler makes up to a dozen for a game, and small files compress badly.
 */
export function chunkOf(id: string, graph: Rolldown.ChunkingContext): string | null {
  const downloads = downloadsWith(id, graph);
  if (downloads.some((it) => graph.getModuleInfo(it)?.isEntry)) return null;
  if (downloads.some((it) => it.endsWith('src/embed/arcade.ts'))) return 'arcade';
  const parts = downloads.map((it) => GAME_PART.exec(it));
  if (parts.includes(null)) return null;
  const english = parts.filter(([, , , lang = 'en']) => lang === 'en');
  const [family, ...others] = new Set(english.map(([, name]) => name));
  if (others.length > 0) return 'arcade';
  const games = new Set(english.map(([, , game = 'classic']) => game));
  return family ? [family, ...[...games].sort()].join('-') : null;
}
