import { useEffect, useId, useState, type CSSProperties, type ReactNode } from 'react';
import { planFor } from '../../app/run-setup.ts';
import { Still } from '../../board/Still.tsx';
import type { Listing, Picture } from '../../engine/listing.ts';
import { succeeds } from '../../platform/attempt.ts';
import { savesFor } from '../../storage/saves.ts';
import {
  useChoice,
  useLanguage,
  usePlayerData,
  useSelector,
  useSend,
  useSettings,
} from '../hooks.ts';
import { Links, PanelButtons } from '../parts/Button.tsx';
import { KeySummary } from '../parts/keys.tsx';
import { Page } from '../parts/Screen.tsx';
import { ContinueButton, DamageNotice, ReaderOffer, SiteLinks } from './menu-parts.tsx';
import { bestFor } from './records.ts';

/** A game's picture, once it has come. The menu is of use without it, so a failure is not told. */
function usePoster({ poster }: Listing): Picture | undefined {
  const [loaded, setLoaded] = useState(poster.get);
  useEffect(() => void succeeds(poster.load).then(() => setLoaded(poster.get)), [poster]);
  return loaded;
}

function GameCard({ listing, isFirst }: { listing: Listing; isFirst: boolean }): ReactNode {
  const { lang, say } = useLanguage();
  const send = useSend();
  const settings = useSettings();
  const data = usePlayerData();
  const choice = useChoice();
  const isTouch = useSelector((context) => context.isTouch);
  const id = useId();
  const game = listing.card;
  const poster = usePoster(listing);
  const plan = planFor(game, choice);
  const { title, goal } = game.texts[lang];
  const { own, others } = savesFor(data, plan);
  const save = own[0] ?? others[0];
  const best = bestFor(data, settings, plan);
  return (
    <li
      data-game
      style={{ '--game': game.accent } as CSSProperties}
      className="rounded-box border-edge bg-panel hover:border-accent wide:flex-col outline-text relative flex overflow-hidden border-2 outline-offset-2 has-[h3_:focus-visible]:outline-3"
    >
      <Still
        picture={poster}
        fit="max"
        theme={settings.theme}
        className="wide:aspect-[16/9] wide:max-h-[max(4em,100cqh-19em)] wide:min-h-0 wide:w-full min-h-[min(8em,100cqh/3-8em)] w-[36%] flex-none"
      />
      <div className="wide:tall:gap-2 wide:tall:p-4 flex min-w-0 flex-1 flex-col gap-1 p-2">
        <h3 className="text-accent text-lg font-bold">
          {/* The button's ::after covers the card, so all of it can be clicked. */}
          <button
            type="button"
            data-main={isFirst ? '' : undefined}
            aria-describedby={id}
            className="cursor-pointer text-left outline-none after:absolute after:inset-0"
            onClick={() => send({ type: 'choose', choice: { ...choice, game } })}
          >
            {title}
          </button>
        </h3>
        <p id={id} className="wide:flex-1 text-sm">
          {goal}
        </p>
        {!isTouch && <KeySummary game={game} players={plan.players} />}
        {best !== undefined && (
          <p className="text-sm">
            {say.best} <b className="text-accent">{best}</b>
          </p>
        )}
        {save && (
          <div className="relative grid">
            <ContinueButton save={save} withTitle />
          </div>
        )}
      </div>
    </li>
  );
}

/** The menu of all the games. */
export function Home(): ReactNode {
  const { say } = useLanguage();
  const { listings } = useSelector(({ catalog }) => catalog);
  return (
    <Page>
      <ReaderOffer />
      <div className="text-center">
        <h2 className="tall:text-2xl text-xl leading-none font-bold tracking-[0.06em] uppercase">
          Grid <span className="text-accent">Arcade</span>
        </h2>
        <p className="text-soft tall:block mt-1 hidden">{say.tagline}</p>
      </div>
      <DamageNotice />
      <ul className="wide:grid-cols-[repeat(auto-fit,minmax(11em,1fr))] wide:gap-4 grid gap-2">
        {listings.map((listing, i) => (
          <GameCard key={listing.card.id} listing={listing} isFirst={i === 0} />
        ))}
      </ul>
      <Links>
        <PanelButtons look="quiet" panels={['settings', 'scores', 'open']} />
        <SiteLinks />
      </Links>
    </Page>
  );
}
