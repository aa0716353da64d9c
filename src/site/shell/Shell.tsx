import { useLayoutEffect, type CSSProperties, type ReactNode } from 'react';
import { LANGS } from '../../engine/language.ts';
import { chooseLang, useTaste } from './player.ts';
import { SHELL_WORDS } from './words.ts';

const PAGES = [
  ['games', './'],
  ['editor', 'editor.html'],
  ['embed', 'embed.html'],
] as const;

interface Props {
  readonly page: (typeof PAGES)[number][0];
  /** The colour of the game in hand. */
  readonly accent?: string;
  readonly children: ReactNode;
}

/** What the pages share: the player's theme and language, and the way to the other pages. */
export function Shell({ page, accent, children }: Props): ReactNode {
  const { lang, theme } = useTaste();
  const say = SHELL_WORDS[lang];
  useLayoutEffect(() => {
    document.documentElement.lang = lang;
    document.title = `${say[page]} · Grid Arcade`;
  }, [lang, page, say]);
  const next = LANGS[(LANGS.indexOf(lang) + 1) % LANGS.length] ?? lang;
  return (
    <div data-theme={theme} style={{ '--game': accent } as CSSProperties} className="min-h-dvh">
      <div className="tablet:px-5 mx-auto max-w-[110em] px-3 pb-6">
        <header className="flex flex-wrap items-center gap-x-3 py-2">
          <p className="flex flex-1 items-center gap-2 font-bold tracking-[0.06em] whitespace-nowrap uppercase">
            <img src="icon.svg" alt="" className="size-8" />
            <span>
              Grid <span className="text-accent">Arcade</span>
            </span>
          </p>
          <button
            type="button"
            lang={next}
            className="button button-quiet"
            onClick={() => chooseLang(next)}
          >
            {SHELL_WORDS[next].ownName}
          </button>
          <nav aria-label={say.pages} className="tablet:w-auto flex w-full flex-wrap">
            {PAGES.map(([name, href]) => (
              <a
                key={name}
                href={href + location.search}
                aria-current={name === page ? 'page' : undefined}
                className="button button-quiet aria-[current]:text-accent aria-[current]:no-underline"
              >
                {say[name]}
              </a>
            ))}
          </nav>
        </header>
        <main className="flex flex-col gap-3">{children}</main>
      </div>
    </div>
  );
}
