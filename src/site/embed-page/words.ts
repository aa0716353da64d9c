import type { Translated } from '../../engine/language.ts';

const en = {
  title: 'Put the arcade in your page',
  lead: 'Choose how it looks, try it, then copy one of the three snippets.',
  choose: 'Choose',
  game: 'Card',
  allGames: 'All games',
  theme: 'Theme',
  themes: { drawn: 'Drawn', ascii: 'ASCII', contrast: 'High contrast' },
  language: 'Language',
  automatic: 'Automatic',
  defaults: 'Theme and language are defaults: a player’s own choice wins.',
  preview: 'Preview',
  local:
    'These addresses work only on this computer. Publish dist/site/ and copy the snippets from there.',
  script: {
    title: 'Script tag',
    about:
      'For any HTML page. The script is this site’s own copy: one file, which you can also host yourself.',
    copy: 'Copy the script tag',
  },
  react: {
    title: 'React',
    about:
      'For React 18.3 and 19. The package is not on the npm registry. Run “npm install” and “npm pack” in a checkout of Grid Arcade, then install that file in your app, with your own path to it:',
    copy: 'Copy the component',
  },
  frame: {
    title: 'Iframe',
    about:
      'For pages that allow no scripts of your own. The game needs only allow-scripts; the other values give saves, downloads, full screen, gamepads and copying.',
    copy: 'Copy the iframe',
  },
};

const fr: typeof en = {
  title: 'Intégrez l’arcade à votre page',
  lead: 'Choisissez son apparence, essayez-la, puis copiez l’un des trois extraits de code.',
  choose: 'Vos choix',
  game: 'Jeu',
  allGames: 'Tous les jeux',
  theme: 'Thème',
  themes: { drawn: 'Dessiné', ascii: 'ASCII', contrast: 'Contraste élevé' },
  language: 'Langue',
  automatic: 'Automatique',
  defaults: 'Le thème et la langue sont des valeurs par défaut : le choix du joueur l’emporte.',
  preview: 'Aperçu',
  local:
    'Ces adresses ne fonctionnent que sur cet ordinateur. Publiez dist/site/ et copiez les extraits depuis le site en ligne.',
  script: {
    title: 'Balise script',
    about:
      'Pour toute page HTML. Le script est celui de ce site : un seul fichier, que vous pouvez aussi héberger vous-même.',
    copy: 'Copier la balise script',
  },
  react: {
    title: 'React',
    about:
      'Pour React 18.3 et 19. Le paquet n’est pas sur le registre npm. Lancez « npm install » et « npm pack » dans une copie du dépôt de Grid Arcade, puis installez ce fichier dans votre application, en adaptant le chemin :',
    copy: 'Copier le composant',
  },
  frame: {
    title: 'Iframe',
    about:
      'Pour les pages qui n’acceptent pas vos scripts. Le jeu n’a besoin que d’allow-scripts ; les autres valeurs permettent les sauvegardes, les téléchargements, le plein écran, les manettes et la copie.',
    copy: 'Copier l’iframe',
  },
};

export const EMBED_WORDS: Translated<typeof en> = { en, fr };
