import type { Translated } from '../../engine/language.ts';

const en = {
  ownName: 'English',
  pages: 'Pages',
  games: 'Games',
  editor: 'Level editor',
  embed: 'Embed',
  copied: 'Copied.',
  notCopied: 'The browser refused to copy. The text is selected: copy it yourself.',
  toCopy: 'Text to copy',
};

const fr: typeof en = {
  ownName: 'Français',
  pages: 'Pages',
  games: 'Jeux',
  editor: 'Éditeur de niveaux',
  embed: 'Intégrer',
  copied: 'Copié.',
  notCopied: 'Le navigateur a refusé la copie. Le texte est sélectionné : copiez-le vous-même.',
  toCopy: 'Texte à copier',
};

export const SHELL_WORDS: Translated<typeof en> = { en, fr };
