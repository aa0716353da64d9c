import { useId, useState, type ReactNode } from 'react';
import { version } from '../../../package.json';
import { cardsIn } from '../../catalog/catalog.ts';
import { ON_DEMAND_CATALOG } from '../../catalog/on-demand.ts';
import type { GameName } from '../../embed/types.ts';
import type { Card } from '../../engine/card.ts';
import { LANGS, type Lang } from '../../engine/language.ts';
import { THEMES, type Theme } from '../../storage/settings.ts';
import { Copy } from '../shell/Copy.tsx';
import { SITE_URL } from '../shell/open.tsx';
import { useTaste } from '../shell/player.ts';
import { Shell } from '../shell/Shell.tsx';
import { SHELL_WORDS } from '../shell/words.ts';
import { frameSnippet, installSnippet, reactSnippet, scriptSnippet } from '../snippets.ts';
import { Choices } from './Choices.tsx';
import { EMBED_WORDS } from './words.ts';

const IS_LOCAL = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);

interface WayProps {
  readonly words: { readonly title: string; readonly about: string; readonly copy: string };
  /** A command to run first. */
  readonly command?: string;
  readonly snippet: string;
}

function Way({ words, command, snippet }: WayProps): ReactNode {
  const id = useId();
  const code = 'rounded-box bg-panel p-3 font-mono text-sm whitespace-pre-wrap';
  return (
    <section aria-labelledby={id} className="pane">
      <h2 id={id}>{words.title}</h2>
      <p className="text-soft text-sm">{words.about}</p>
      {command && (
        <pre lang="en" translate="no" className={code}>
          {command}
        </pre>
      )}
      <pre lang="en" translate="no" className={`${code} flex-1`}>
        <code>{snippet}</code>
      </pre>
      <Copy label={words.copy} text={snippet} />
    </section>
  );
}

export function EmbedPage(): ReactNode {
  const { lang } = useTaste();
  const say = EMBED_WORDS[lang];
  const [game, setGame] = useState<Card | null>(null);
  const [theme, setTheme] = useState<Theme>('drawn');
  const [spoken, setSpoken] = useState<Lang | ''>('');
  const picks = {
    game: game?.id as GameName | undefined,
    theme: theme === 'drawn' ? undefined : theme,
    lang: spoken || undefined,
  };
  const title = game?.texts[spoken || lang].title ?? 'Grid Arcade';
  return (
    <Shell page="embed" accent={game?.accent}>
      <div>
        <h1 className="text-xl font-bold">{say.title}</h1>
        <p className="text-soft">{say.lead}</p>
      </div>
      <div className="desk:grid-cols-3 grid gap-3">
        <div className="pane">
          <h2>{say.choose}</h2>
          <Choices
            legend={say.game}
            choices={[
              { value: null, label: say.allGames },
              ...cardsIn(ON_DEMAND_CATALOG).map((value) => ({
                value,
                label: value.texts[lang].title,
              })),
            ]}
            chosen={game}
            onChoose={setGame}
          />
          <Choices
            legend={say.theme}
            choices={THEMES.map((value) => ({ value, label: say.themes[value] }))}
            chosen={theme}
            onChoose={setTheme}
          />
          <Choices<Lang | ''>
            legend={say.language}
            choices={[
              { value: '', label: say.automatic },
              ...LANGS.map((value) => ({ value, label: SHELL_WORDS[value].ownName, lang: value })),
            ]}
            chosen={spoken}
            onChoose={setSpoken}
          />
          <p className="text-soft text-sm">{say.defaults}</p>
        </div>
        <section
          aria-label={say.preview}
          className="rounded-box border-edge desk:col-span-2 min-w-0 overflow-hidden border-2"
        >
          {/* A fresh arcade each time: a choice made inside the last one would outrank these. */}
          <grid-arcade key={JSON.stringify(picks)} storage="none" {...picks} />
        </section>
      </div>
      {IS_LOCAL && <p className="text-soft text-sm">{say.local}</p>}
      <div className="desk:grid-cols-3 grid gap-3">
        <Way words={say.script} snippet={scriptSnippet(SITE_URL, picks)} />
        <Way words={say.react} command={installSnippet(version)} snippet={reactSnippet(picks)} />
        <Way words={say.frame} snippet={frameSnippet(SITE_URL, picks, title)} />
      </div>
    </Shell>
  );
}
