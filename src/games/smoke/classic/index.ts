import { createGame } from '../game.ts';
import { card } from './card.ts';
import { poster } from './poster.ts';
import { SHIPPED } from './shipped.ts';
import { TUNINGS } from './tuning.ts';

export const smoke = createGame(card, { tunings: TUNINGS, shipped: SHIPPED, poster });
