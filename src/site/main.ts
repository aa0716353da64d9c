import type { Site } from '../cabinet/display.ts';
import { WHOLE_CATALOG } from '../catalog/whole.ts';
import { defineArcade } from '../embed/define.ts';
import { firstLang } from '../embed/options.ts';
import { followAddress, optionsIn } from './address.ts';
import { passKeysTo } from './first-key.ts';
import { keepOffline } from './offline.ts';
import { followLang } from './page-lang.ts';
import './page.css';

const isFramed = window.parent !== window;
const arcade = document.querySelector('grid-arcade');
const options = optionsIn(location);

/** A language in the address goes along to the other pages. */
const query = options.has('lang') ? `?lang=${firstLang(options.get('lang') ?? '')}` : '';

const LINKS: Site['links'] = [
  ...((['game', 'level', 'replay'] as const).some((name) => options.has(name))
    ? [{ href: `./${query}`, label: { en: 'All games', fr: 'Tous les jeux' } }]
    : []),
  { href: `editor.html${query}`, label: { en: 'Level editor', fr: 'Éditeur de niveaux' } },
  { href: `embed.html${query}`, label: { en: 'Embed', fr: 'Intégrer' } },
];

if (arcade) {
  document.documentElement.lang = firstLang(options.get('lang') ?? '');
  followAddress(arcade);
  passKeysTo(arcade);
  if (isFramed) {
    // A status is no secret, and a sandboxed frame cannot know its parent's origin.
    arcade.addEventListener('arcade-status', ({ detail }) =>
      parent.postMessage({ type: 'arcade-status', ...detail }, '*'),
    );
  }
}

defineArcade(WHOLE_CATALOG, {
  url: location.href.replace(/[?#].*/, ''),
  ownsPage: !isFramed,
  links: isFramed ? [] : LINKS,
});
if (arcade) followLang(arcade);
keepOffline();
