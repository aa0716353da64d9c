import { useId, type CSSProperties, type ReactNode } from 'react';
import { choiceIn, lobbyOf, savesFor } from '../../cabinet/lobby.ts';
import { gamesIn } from '../../catalog/catalog.ts';
import type { Game } from '../../engine/game.ts';
import { Still } from '../board/Still.tsx';
import { useArcade } from '../context.ts';
import { Links, PanelButtons } from '../parts/Button.tsx';
import { KeySummary } from '../parts/keys.tsx';
import { Page } from '../parts/Screen.tsx';
import { ContinueButton, DamageNotice, ReaderOffer, SiteLinks } from './lobby-parts.tsx';
import { bestFor } from './records.ts';

function GameCard({ game, isFirst }: { game: Game; isFirst: boolean }): ReactNode {
  const { cabinet, display, lang, say } = useArcade();
  const id = useId();
  const choice = { ...choiceIn(display), game };
  const { plan } = lobbyOf(display, choice);
  if (!plan) return null;
  const { title, goal } = game.texts[lang];
  const { own, others } = savesFor(display, plan);
  const save = own[0] ?? others[0];
  const best = bestFor(display, plan);
  return (
    <li
      data-game
      style={{ '--game': game.accent } as CSSProperties}
      className="rounded-box border-edge bg-panel hover:border-accent wide:flex-col outline-text relative flex overflow-hidden border-2 outline-offset-2 has-[h3_:focus-visible]:outline-3"
    >
      <Still
        game={game}
        theme={display.settings.theme}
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
            onClick={() => cabinet.enter(choice)}
          >
            {title}
          </button>
        </h3>
        <p id={id} className="wide:flex-1 text-sm">
          {goal}
        </p>
        {!display.isTouch && <KeySummary game={game} players={plan.players} />}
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
  const { display, say } = useArcade();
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
        {gamesIn(display.catalog).map((game, i) => (
          <GameCard key={game.id} game={game} isFirst={i === 0} />
        ))}
      </ul>
      <Links>
        <PanelButtons look="quiet" panels={['settings', 'scores', 'open']} />
        <SiteLinks />
      </Links>
    </Page>
  );
}
