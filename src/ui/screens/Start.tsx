import { useMemo, type ReactNode } from 'react';
import { streakIn } from '../../storage/daily.ts';
import { choiceIn, savesFor, scoreToBeat } from '../../cabinet/lobby.ts';
import { DAILY, fixedSeed, runFor, type Plan } from '../../run/seed.ts';
import { Still } from '../board/Still.tsx';
import { useArcade } from '../context.ts';
import { Button, Links, PanelButtons, Row } from '../parts/Button.tsx';
import { Check, StepSwitch } from '../parts/fields.tsx';
import { KeySummary } from '../parts/keys.tsx';
import { Page } from '../parts/Screen.tsx';
import { ContinueButton, DamageNotice, ReaderOffer, SiteLinks } from './lobby-parts.tsx';
import { bestFor } from './records.ts';

/** Older ones are a press away. */
const SAVES_SHOWN = 2;

/** Play, or with an unfinished run Continue and a new game that asks first. */
export function PlayButtons({ plan }: { plan: Plan }): ReactNode {
  const { cabinet, display, say } = useArcade();
  const { own, others } = savesFor(display, plan);
  const isFresh = own.length === 0;
  return (
    <>
      {own.slice(0, SAVES_SHOWN).map((save, i) => (
        <ContinueButton key={save.id} save={save} isMain={i === 0} withTime={own.length > 1} />
      ))}
      <Button look={isFresh ? 'main' : undefined} onClick={cabinet.play}>
        {isFresh ? say.play : say.newGame}
      </Button>
      {others.slice(0, SAVES_SHOWN).map((save) => (
        <ContinueButton key={save.id} save={save} />
      ))}
      <PanelButtons panels={[Math.max(own.length, others.length) > SAVES_SHOWN && 'saves']} />
    </>
  );
}

/** One game's start screen. */
export function Start({ plan }: { plan: Plan }): ReactNode {
  const { cabinet, display, lang, say } = useArcade();
  const { game, level, players, seed } = plan;
  const { title, goal } = game.texts[lang];
  const { options, choices, data, settings } = display;
  const choice = choiceIn(display);
  const opening = useMemo(
    () => (level ? runFor({ game, level, players, seed: 'still' }).state : undefined),
    [game, level, players],
  );
  const best = bestFor(display, plan);
  const beat = scoreToBeat(display);
  const streak = seed === DAILY ? streakIn(data.entries, game.id) : 0;
  const facts = [
    seed !== null && `${seed === DAILY ? say.daily : say.seed} ${fixedSeed(plan)}`,
    streak > 0 && say.streak(streak),
    beat !== null && `${say.toBeat} ${beat}`,
    best !== undefined && `${say.best} ${best}`,
  ].filter(Boolean);
  const { replay } = options;
  return (
    <Page>
      <ReaderOffer />
      <DamageNotice />
      <div className="wide:grid-cols-[6fr_5fr] wide:gap-6 grid items-center gap-2">
        <Still
          game={game}
          state={opening}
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
          {!display.isTouch && <KeySummary game={game} players={players} />}
          {facts.length > 0 && <p className="text-sm font-bold">{facts.join(' · ')}</p>}
          <PlayButtons plan={plan} />
          {!level && seed === null && (
            <Row>
              <Button onClick={() => cabinet.enter({ ...choice, seed: DAILY })}>{say.daily}</Button>
              <PanelButtons panels={['levels']} />
            </Row>
          )}
          {!game.rules.turnBased && <StepSwitch />}
          {game.keys.length > 1 && (
            <Check
              label={say.players(2)}
              checked={players > 1}
              onChange={(on) => cabinet.amend({ players: on ? 2 : 1 })}
            />
          )}
        </div>
      </div>
      <Links>
        {choices.length > 1 && (
          <Button look="quiet" onClick={cabinet.back}>
            {say.back}
          </Button>
        )}
        {replay !== null && (
          <Button look="quiet" onClick={() => cabinet.watch(replay)}>
            {say.replay}
          </Button>
        )}
        <PanelButtons
          look="quiet"
          panels={[!level && seed !== null && 'levels', 'settings', 'assists', 'scores', 'open']}
        />
        {choices.length === 1 && <SiteLinks />}
      </Links>
    </Page>
  );
}
