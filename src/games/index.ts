import type { Game } from '../engine/game.ts';
import { amulet } from './amulet/index.ts';
import { rogue } from './rogue/index.ts';
import { smoke } from './smoke/index.ts';

/** The menu's order. Level text with no `game` header belongs to the first. */
export const GAMES: readonly Game[] = [amulet, rogue, smoke];
