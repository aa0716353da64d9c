import type { ReactNode } from 'react';
import { titleIn } from '../../engine/level/read.ts';
import { unreadablesIn } from '../../storage/damage.ts';
import type { Save } from '../../storage/saves.ts';
import {
  useChangeSettings,
  useLanguage,
  usePlayerData,
  useSend,
  useSettings,
  useSite,
} from '../hooks.ts';
import { Button, PanelButtons } from '../parts/Button.tsx';
import { tagsOf } from './records.ts';

/** The first stop on the menu and on each setup screen. */
export function ReaderOffer(): ReactNode {
  const { say } = useLanguage();
  const send = useSend();
  const changeSettings = useChangeSettings();
  const settings = useSettings();
  function accept(): void {
    changeSettings({ mode: 'step', dangerCue: true, muted: false, cues: settings.cues || 0.7 });
    send({ type: 'openPanel', panel: 'reader' });
  }
  return (
    <Button look="quiet" className="self-center" onClick={accept}>
      {say.panels.reader}
    </Button>
  );
}

interface ContinueProps {
  readonly save: Save;
  readonly isMain?: boolean;
  /** These tell it from other saves on the same screen. */
  readonly withTitle?: boolean;
  readonly withTime?: boolean;
}

export function ContinueButton({ save, isMain, withTitle, withTime }: ContinueProps): ReactNode {
  const { lang, say } = useLanguage();
  const send = useSend();
  const { level, players, seed } = save.heading;
  const texts = save.card.texts[lang];
  const details = [
    ...tagsOf(
      {
        level: level ?? '',
        title: titleIn(level ?? ''),
        players,
        stepped: false,
        assisted: save.heading.assisted,
      },
      say,
    ),
    ...(save.isSeedFixed ? [`${say.seed} ${seed}`] : []),
    ...(level ? [] : [texts.stage(save.stage)]),
    ...(save.score > 0 ? [say.points(save.score)] : []),
    ...(withTime ? [new Date(save.savedAt).toLocaleString(lang)] : []),
  ];
  return (
    <Button
      look={isMain ? 'main' : undefined}
      className="flex-wrap gap-y-0"
      onClick={() => send({ type: 'continue', save })}
    >
      {say.continue} {withTitle && <span className="sr-only">{texts.title}</span>}
      <span className="text-[0.75em] font-[400]">{details.join(' · ')}</span>
    </Button>
  );
}

/** Says so when something stored cannot be read, and leads to where it can be downloaded. */
export function DamageNotice(): ReactNode {
  const { say } = useLanguage();
  const data = usePlayerData();
  const { entries, cards } = data;
  const damages = new Set(
    unreadablesIn(entries, cards).map(({ damage }) => say.storage.damage[damage]),
  );
  if (damages.size === 0) return null;
  return (
    <div className="rounded-box border-accent flex flex-wrap items-center justify-center gap-2 border p-2 text-sm">
      <p role="alert">{[...damages].join(' ')}</p>
      <PanelButtons panels={['data']} />
    </div>
  );
}

/** The site's other pages. A widget has none. */
export function SiteLinks(): ReactNode {
  const { say } = useLanguage();
  const site = useSite();
  return site?.links.map(({ href, label }) => (
    <a key={href} href={href} className="button button-quiet">
      {label(say)}
    </a>
  ));
}
