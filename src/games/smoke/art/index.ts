import type { Art, Look } from '../../../engine/art.ts';
import { BONUSES, FLAMES, HOSES } from '../content.ts';
import type { Content } from '../tuning.ts';
import { heart } from './bonuses.ts';
import { first, second } from './firefighters.ts';
import { contrast, type Paint } from './paints.ts';
import { moods } from './street.ts';
import { terrain } from './terrain.ts';

/** The family's own looks, and those of a game's content. */
export function createArt({ flames, hoses, bonuses }: Content): Art<string, Paint> {
  const looks: Record<string, Look<Paint>> = {
    ...terrain,
    ...Object.fromEntries(flames.map((kind) => [kind, FLAMES[kind].look])),
    first,
    second,
    ...Object.fromEntries(hoses.flatMap((kind) => Object.entries(HOSES[kind].looks))),
    ...Object.fromEntries(bonuses.map((kind) => [kind, BONUSES[kind].look])),
    // The HUD needs it even in a game with no such bonus.
    life: heart,
  };
  return { looks, moods, contrast };
}
