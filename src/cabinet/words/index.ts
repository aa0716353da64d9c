import type { Translated } from '../../engine/language.ts';
import { en } from './en.ts';
import { fr } from './fr.ts';

/** All that the arcade itself says. A game's words are in the game's folder. */
export type Words = typeof en;

export const WORDS: Translated<Words> = { en, fr };
