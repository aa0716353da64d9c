import type { Translated } from '../../../engine/language.ts';
import { en } from './en.ts';
import { fr } from './fr.ts';

export const EDITOR_WORDS: Translated<typeof en> = { en, fr };
