import { useMemo, type ReactNode } from 'react';
import { scoreToBeat } from '../../app/run-setup.ts';
import { Still } from '../../board/Still.tsx';
import { pictureOf } from '../../engine/listing.ts';
import { DAILY, fixedSeed, runFor, type Plan } from '../../run/seed.ts';
import { streakIn } from '../../storage/daily.ts';
import { savesFor } from '../../storage/saves.ts';
import {
  useChoice,
  useLanguage,
  usePlayerData,
  useSelector,
  useSend,
  useSettings,
} from '../hooks.ts';
import { Button, Links, PanelButtons, Row } from '../parts/Button.tsx';
import { Check, StepSwitch } from '../parts/fields.tsx';
import { KeySummary } from '../parts/keys.tsx';
import { Page } from '../parts/Screen.tsx';
import { ContinueButton, DamageNotice, ReaderOffer, SiteLinks } from './menu-parts.tsx';
import { bestFor } from './records.ts';

/** Older ones are a press away. */
const SAVES_SHOWN = 2;

/** Play, or with an unfinished run Continue and a new game that asks first. */
export function PlayButtons({ plan }: { plan: Plan }): ReactNode {
  const { say } = useLanguage();
  const send = useSend();
  const data = usePlayerData();
  const { own, others } = savesFor(data, plan);
  const isFresh = own.length === 0;
  return (
    <>
      {own.slice(0, SAVES_SHOWN).map((save, i) => (
        <ContinueButton key={save.id} save={save} isMain={i === 0} withTime={own.length > 1} />
      ))}
      <Button look={isFresh ? 'main' : undefined} onClick={() => send({ type: 'play' })}>
        {isFresh ? say.play : say.newGame}
      </Button>
      {others.slice(0, SAVES_SHOWN).map((save) => (
        <ContinueButton key={save.id} save={save} />
      ))}
      <PanelButtons panels={[Math.max(own.length, others.length) > SAVES_SHOWN && 'saves']} />
    </>
  );
}

/** One game's setup screen. */
export function Setup({ plan }: { plan: Plan }): ReactNode {
  const { lang, say } = useLanguage();
  const send = useSend();
  const settings = useSettings();
  const data = usePlayerData();
  const choice = useChoice();
  const isTouch = useSelector((context) => context.isTouch);
  const { game, level, players, seed } = plan;
  const { title, goal } = game.texts[lang];
  const isFirst = useSelector(({ setups }) => setups.length === 1);
  const picture = useMemo(
    () =>
      pictureOf(
        game,
        level ? runFor({ game, level, players, seed: 'still' }).state : game.poster(),
      ),
    [game, level, players],
  );
  const hasLevels = game.levels.shipped.length > 0;
  const best = bestFor(data, settings, plan);
  const beat = useSelector(scoreToBeat);
  const streak = seed === DAILY ? streakIn(data.entries, game.id) : 0;
  const facts = [
    seed !== null && `${seed === DAILY ? say.daily : say.seed} ${fixedSeed(plan)}`,
    streak > 0 && say.streak(streak),
    beat !== null && `${say.toBeat} ${beat}`,
    best !== undefined && `${say.best} ${best}`,
  ].filter(Boolean);
  const replay = useSelector(({ options }) => options.replay);
  return (
    <Page>
      <ReaderOffer />
      <DamageNotice />
      <div className="wide:grid-cols-[6fr_5fr] wide:gap-6 grid items-center gap-2">
        <Still
          picture={picture}
          fit={level ? 'min' : 'max'}
          theme={settings.theme}
          className="rounded-box wide:aspect-[16/10] wide:h-auto wide:max-h-[calc(100cqh-11em)] h-[clamp(4em,100cqh-31em,52cqw)] w-full"
        />
        <div className="tall:wide:gap-3 flex min-w-0 flex-col gap-2">
          <h2 data-intro className="text-accent text-xl leading-none font-bold">
            {level?.title || title}
          </h2>
          <p data-intro>
            {level?.title && <b>{title}. </b>}
            {goal}
          </p>
          {!isTouch && <KeySummary game={game} players={players} />}
          {facts.length > 0 && <p className="text-sm font-bold">{facts.join(' · ')}</p>}
          <PlayButtons plan={plan} />
          {!level && seed === null && (
            <Row>
              <Button onClick={() => send({ type: 'choose', choice: { ...choice, seed: DAILY } })}>
                {say.daily}
              </Button>
              <PanelButtons panels={[hasLevels && 'levels']} />
            </Row>
          )}
          {!game.rules.turnBased && <StepSwitch />}
          {game.keys.length > 1 && (
            <Check
              label={say.players(2)}
              checked={players > 1}
              onChange={(on) => send({ type: 'choosePlayers', players: on ? 2 : 1 })}
            />
          )}
        </div>
      </div>
      <Links>
        {!isFirst && (
          <Button look="quiet" onClick={() => send({ type: 'back' })}>
            {say.back}
          </Button>
        )}
        {replay !== null && (
          <Button look="quiet" onClick={() => send({ type: 'watch', source: replay })}>
            {say.replay}
          </Button>
        )}
        <PanelButtons
          look="quiet"
          panels={[
            hasLevels && !level && seed !== null && 'levels',
            'settings',
            'assists',
            'scores',
            'open',
          ]}
        />
        {isFirst && <SiteLinks />}
      </Links>
    </Page>
  );
}
