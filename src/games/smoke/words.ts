import type { Translated } from '../../engine/language.ts';
import { en } from './en.ts';
import { fr } from './fr.ts';

export type Words = typeof en;

export const WORDS: Translated<Words> = { en, fr };
