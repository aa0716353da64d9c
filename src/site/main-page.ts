import type { Site } from '../app/options.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { defineArcade } from '../embed/define.ts';
import { firstLang } from '../embed/options.ts';
import type { Words } from '../locales/en.ts';
import { followAddress, optionsIn } from './address.ts';
import { passKeysTo } from './first-key.ts';
import { keepOffline } from './offline.ts';
import { followLang } from './page-lang.ts';

/** Starts the page that is all arcade. */
export function openMainPage(catalog: Catalog): void {
  const isFramed = window.parent !== window;
  const arcade = document.querySelector('grid-arcade');
  const options = optionsIn(location);

  // A language in the address goes along to the other pages.
  const query = options.has('lang') ? `?lang=${firstLang(options.get('lang') ?? '')}` : '';

  const links: Site['links'] = [
    ...((['game', 'level', 'replay'] as const).some((name) => options.has(name))
      ? [{ href: `./${query}`, label: (say: Words) => say.pages.all }]
      : []),
    { href: `editor.html${query}`, label: (say) => say.pages.editor },
    { href: `embed.html${query}`, label: (say) => say.pages.embed },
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

  defineArcade(catalog, {
    url: location.href.replace(/[?#].*/, ''),
    ownsPage: !isFramed,
    links: isFramed ? [] : links,
  });
  if (arcade) followLang(arcade);
  keepOffline();
}
