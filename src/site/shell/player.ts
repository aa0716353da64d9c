import { useSyncExternalStore } from 'react';
import { openArchive } from '../../archive/archive.ts';
import { chosenSettings, type Theme } from '../../archive/settings.ts';
import { createStore } from '../../cabinet/store.ts';
import { firstLang } from '../../embed/options.ts';
import type { Lang } from '../../engine/language.ts';
import { GAMES } from '../../games/index.ts';
import { openShelf } from '../../platform/shelf.ts';
import { optionsIn } from '../address.ts';

interface Taste {
  readonly lang: Lang;
  readonly theme: Theme;
}

// A choice that cannot be stored still holds for this visit, which needs no warning.
const archive = openArchive('default', GAMES, () => undefined);

function storedTaste(): Taste {
  const { lang, theme = 'drawn' } = chosenSettings(archive.shelf);
  return { lang: lang ?? firstLang(optionsIn(location).get('lang') ?? ''), theme };
}

const taste = createStore(storedTaste());
addEventListener('storage', () => taste.set(storedTaste()));

/** The language and theme that the player chose, here or on the main page. */
export function useTaste(): Taste {
  return useSyncExternalStore(taste.subscribe, taste.get);
}

export function chooseLang(lang: Lang): void {
  archive.choose({ lang });
  taste.set({ lang });
}

/** Gives the player's keys, assists and other settings to an arcade with a storage name of its own. */
export function lendSettings(storage: string): void {
  const shelf = openShelf(storage);
  for (const key of archive.shelf.keys('setting/')) shelf.set(key, archive.shelf.get(key) ?? '');
}
