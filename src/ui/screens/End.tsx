import { useContext, useState, type ReactNode } from 'react';
import { scoreToBeat } from '../../app/run-setup.ts';
import { writeRun } from '../../run/format.ts';
import { goOn, type Run } from '../../run/run.ts';
import { endingOf } from '../../run/speech.ts';
import { isDaily, streakIn } from '../../storage/daily.ts';
import { scoreEntryOf, scoresIn, tableOf } from '../../storage/scores.ts';
import {
  useLanguage,
  usePlayerData,
  useSelector,
  useSend,
  useSettings,
  useStatus,
} from '../hooks.ts';
import { Button, Links, PanelButtons, Row } from '../parts/Button.tsx';
import { Facts } from '../parts/Facts.tsx';
import { Dialog, IsTop } from '../parts/Screen.tsx';
import { Tags, transcriptOf } from './Pause.tsx';

/** A stage cleared, a game won or a game over. */
export function End({ run }: { run: Run }): ReactNode {
  const language = useLanguage();
  const { say, wordsOf } = language;
  const send = useSend();
  const settings = useSettings();
  const data = usePlayerData();
  const status = useStatus();
  const scoreId = useSelector((context) => context.scoreId);
  const beat = useSelector(scoreToBeat);
  const { game, seed } = run.setup;
  const { title, detail } = endingOf(run, language);
  const table = tableOf(scoreEntryOf(run, 0));
  const [best, second] = scoresIn(data.entries).filter((score) => tableOf(score) === table);
  const isNewBest = best && second && best.id === scoreId && best.score === run.state.score;
  const streak = status !== 'cleared' && isDaily(run.setup) ? streakIn(data.entries, game.id) : 0;
  const isEndless = status === 'won' && goOn(run) !== null;
  const [wasCovered, setCovered] = useState(false);
  if (!useContext(IsTop) && !wasCovered) setCovered(true);
  return (
    <Dialog title={title} isSaid isLate={!wasCovered}>
      <p className="text-center">{detail}</p>
      <div data-intro>
        <Facts
          facts={[
            [say.score, run.state.score],
            [isNewBest ? say.newBest : say.best, Math.max(best?.score ?? 0, run.state.score)],
            [say.toBeat, beat],
            [say.daily, streak > 0 && say.streak(streak)],
          ]}
        />
      </div>
      <Button look="main" onClick={() => send({ type: 'next' })}>
        {status === 'cleared' ? wordsOf(game).texts.onward : isEndless ? say.playOn : say.playAgain}
      </Button>
      <Row>
        {isEndless && <Button onClick={() => send({ type: 'restart' })}>{say.newGame}</Button>}
        {status === 'lost' && settings.rewind && (
          <Button onClick={() => send({ type: 'rewind' })}>{say.assists.rewind}</Button>
        )}
        <PanelButtons panels={['share']} />
        <Button onClick={() => send({ type: 'menu' })}>{say.menu}</Button>
      </Row>
      <Tags run={run} />
      <p className="text-soft text-center text-sm">
        {say.seed} <b className="select-text">{seed}</b>
      </p>
      <Links>
        <Button look="quiet" onClick={() => send({ type: 'watch', source: writeRun(run) })}>
          {say.replay}
        </Button>
        <PanelButtons
          look="quiet"
          panels={['scores', 'assists', 'log', transcriptOf(run, settings)]}
        />
      </Links>
    </Dialog>
  );
}
