import { useId, type ReactNode } from 'react';
import { isHostPlan } from '../../machines/arcade/host.ts';
import { dayOfPlan } from '../../machines/arcade/menu.ts';
import type { RunPlan } from '../../run/seed.ts';
import { dailyResult } from '../../storage/daily.ts';
import {
  useArcadeContext,
  useChangeSettings,
  useChoice,
  useCode,
  useDeviceState,
  useIsOffered,
  useLanguage,
  usePlayerData,
  useRequest,
  useSettings,
} from '../hooks.ts';
import { useListing, useOptionalPart } from '../optional-parts.ts';
import { Button, PanelButtons, Row } from '../parts/Button.tsx';
import { Checkbox, StepSwitch } from '../parts/fields.tsx';
import { Icon } from '../parts/Icon.tsx';
import { keycapsFor, KeySummary, spokenKey, useKeyLines } from '../parts/keys.tsx';
import { Page } from '../parts/Screen.tsx';
import { useClock, useHasCalendar, useToday, useTodaysChoice } from '../today.ts';
import { GameFacts } from './GameFacts.tsx';
import { GameTitle } from './GameTitle.tsx';
import { Footer, Header, HostSlot } from './menu-parts.tsx';
import { LevelMessage } from './LevelMessage.tsx';
import { PlayButtons } from './PlayButtons.tsx';
import { Poster } from './Poster.tsx';
import { StarterOffer, useOffersStarters } from './StarterOffer.tsx';

/** Offers a game's second set of keys, named as they are on the player's keyboard. */
function OtherKeysSwitch({ plan }: { plan: RunPlan }): ReactNode {
  const { say } = useLanguage();
  const changeSettings = useChangeSettings();
  const { id } = plan.game;
  const lines = useKeyLines(plan, { otherKeys: [id] });
  const namesOf = (control: string): string =>
    keycapsFor(lines, control)
      .map((cap) => spokenKey(cap, say))
      .join(' ');
  return (
    <Checkbox
      label={say.otherKeys(namesOf('move'), namesOf('fire'))}
      checked={useSettings().otherKeys.includes(id)}
      onChange={(on) =>
        changeSettings(({ otherKeys }) => ({
          otherKeys: [...otherKeys.filter((it) => it !== id), ...(on ? [id] : [])],
        }))
      }
    />
  );
}

/** One game's setup screen. */
export function Setup({ plan }: { plan: RunPlan }): ReactNode {
  const { say, textsOf } = useLanguage();
  const request = useRequest();
  const { entries } = usePlayerData();
  const choice = useChoice();
  const today = useToday();
  const doneId = useId();
  const isOffered = useIsOffered();
  const { isTouch } = useDeviceState();
  const isChosenByHost = useArcadeContext((context) => isHostPlan(context, plan));
  const replay = useArcadeContext(({ options }) => options.replay);
  const { game, level, players, seed } = plan;
  const { title, goal, levelGoal = goal } = textsOf(game);
  const hostTitle = useArcadeContext(({ options }) => options.words?.title);
  const name = level?.title ? (
    <bdi>{level.title}</bdi>
  ) : (
    <GameTitle game={game} className="tall:h-[2.9em] short:h-[1.9em] h-[2.2em]" />
  );
  const hasFeats = !!useListing(game)?.feats && !level;
  const hasCampaign = !level && !!game.levels.chapters && isOffered('levels');
  const hasLevels = !level && !game.levels.chapters && game.levels.shipped.length > 0;
  const date = useClock(() => dayOfPlan(plan));
  const hasCalendar = useHasCalendar() && !level && (seed === null || !!date);
  const isTodayDone = hasCalendar && !!dailyResult(entries, game.id, today);
  const result = date && dailyResult(entries, game.id, date);
  const code = useCode();
  const screens = useOptionalPart(result ? code.screens : undefined);
  const todays = useTodaysChoice(game);
  const offersStarters = useOffersStarters(plan) && (seed === null || !!date);
  // If a host or a link names the seed, Enter plays that.
  const isSeedGiven = useArcadeContext(({ options }) => options.seed !== null);
  const startersLead = offersStarters && date === today && !isSeedGiven;
  return (
    <Page>
      <Header />
      <div className="wide:grid-cols-[6fr_5fr] wide:gap-6 short:gap-y-1 grid items-center gap-2">
        {/* On a narrow screen, the day's result takes the picture's room. */}
        <div className={result ? 'wide:block hidden' : undefined}>
          <Poster plan={plan} />
        </div>
        <div className="tall:wide:gap-3 short:gap-1 flex min-w-0 flex-col gap-2">
          <h2
            data-intro
            className="text-accent tall:wide:text-2xl short:text-lg text-xl leading-none font-bold"
          >
            {/* A host's title names its whole pack, and so is not shown for one level of it. */}
            <HostSlot name="title" isOn={isChosenByHost && !choice.list}>
              {name}
            </HostSlot>
          </h2>
          <p data-intro className="short:text-sm">
            <HostSlot name="goal" isOn={isChosenByHost}>
              {level?.title && title !== hostTitle && <b>{title}. </b>}
              {level ? levelGoal : goal}
            </HostSlot>
          </p>
          <LevelMessage level={level} />
          {!isTouch && <KeySummary game={game} players={players} />}
          <GameFacts plan={plan} date={date} />
          {result && screens && <screens.DayResult game={game} result={result} />}
          {offersStarters && <StarterOffer plan={plan} isMain={startersLead} />}
          <PlayButtons plan={plan} isMain={!startersLead} />
          <Row>
            {hasCalendar && date !== today && (
              <Button
                aria-describedby={isTodayDone ? doneId : undefined}
                onClick={() => request({ type: 'choose', choice: { ...todays, players } })}
              >
                {isTodayDone && <Icon name="check" className="text-accent size-[1.1em] stroke-3" />}
                {date ? say.day.todaysGame : say.daily}
                {isTodayDone && (
                  <span id={doneId} hidden>
                    {say.done}
                  </span>
                )}
              </Button>
            )}
            {!level && game.lesson && (
              <Button onClick={() => request({ type: 'lesson', game })}>{say.takeLesson}</Button>
            )}
            {hasCampaign && (
              <Button onClick={() => request({ type: 'panel', panel: { name: 'levels' } })}>
                {say.campaign}
              </Button>
            )}
            <PanelButtons panels={[hasLevels && seed === null && 'levels']} />
          </Row>
          {!isTouch && game.otherKeys && players === 1 && <OtherKeysSwitch plan={plan} />}
          {!game.rules.turnBased && <StepSwitch />}
          {game.keys.length > 1 && isOffered('players') && (
            <Checkbox
              label={say.players(2)}
              checked={players > 1}
              onChange={(on) => request({ type: 'setPlayers', players: on ? 2 : 1 })}
            />
          )}
        </div>
      </div>
      <Footer
        panels={[
          hasLevels && seed !== null && 'levels',
          hasCalendar && 'calendar',
          'scores',
          hasFeats && 'feats',
          'settings',
          'assists',
        ]}
      >
        {replay !== null && (
          <Button look="small" onClick={() => request({ type: 'watch', source: replay })}>
            {say.replay}
          </Button>
        )}
      </Footer>
    </Page>
  );
}
