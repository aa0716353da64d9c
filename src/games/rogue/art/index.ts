import type { Art } from '../../../engine/art.ts';
import { cave } from './cave.ts';
import { figures } from './figures.ts';
import { contrast, moods, type Paint } from './paints.ts';
import { things } from './things.ts';

const looks = { ...cave, ...figures, ...things };

export type Kind = keyof typeof looks;

export const art: Art<Kind, Paint> = { looks, moods, contrast };
