import { GAMES } from '../src/games/all.ts';
import { printMeasures } from './measure.ts';

/**
 * Prints the `measures(share)` of each game's file in a folder. The command line may name games, and
 * a share of the seeds such as 0.1.
 */
export async function measureGames(folder: URL): Promise<void> {
  const ids = GAMES.map(({ id }) => id);
  const wishes = process.argv.slice(2);
  const share = Number(wishes.find(Number) ?? 1);
  const names = wishes.filter((wish) => !Number(wish));
  const unknown = names.find((name) => !ids.includes(name));
  if (unknown) throw new Error(`"${unknown}" is not a game. Use one of: ${ids.join(', ')}.`);
  for (const id of names.length > 0 ? names : ids) {
    const { measures } = await import(new URL(`${id}.ts`, folder).href);
    printMeasures(id, measures(share));
  }
}
