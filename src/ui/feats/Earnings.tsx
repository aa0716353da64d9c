import type { CSSProperties, ReactNode } from 'react';
import { sentences } from '../../engine/language.ts';
import type { PlayActor } from '../../machines/play/machine.ts';
import { statusOf, type Run } from '../../run/run.ts';
import { useLanguage } from '../hooks.ts';
import { Badge } from './Badge.tsx';
import {
  useBookWords,
  useFeatsWords,
  useFindings,
  useGameWithFeats,
  type GameWithFeats,
} from './hooks.ts';
import { MedalIcon } from './Medals.tsx';
import { NextGoal } from './NextGoal.tsx';
import { StoredRuns } from './StoredRuns.tsx';

interface Props {
  readonly play: PlayActor;
  readonly run: Run;
}

/** Lists what is new: in the stage that was cleared, or in the whole run once it is over. */
function NewAwards({ play, run, ...loaded }: Props & GameWithFeats): ReactNode {
  const { say } = useLanguage();
  const words = useFeatsWords();
  const { feats } = useBookWords(loaded);
  const isOver = statusOf(run) !== 'cleared';
  const news = useFindings(play, 'news').filter(({ stage }) => isOver || stage === run.state.stage);
  const bestMedal = news.findLast(({ award }) => award.type === 'medal');
  const finds = news.filter(({ award }) => award.type === 'find').length;
  const shown = [bestMedal ?? [], news.filter(({ award }) => award.type === 'feat')].flat();
  if (shown.length === 0 && (finds === 0 || !isOver)) return null;
  return (
    <ul data-intro className="new-awards">
      {shown.map(({ award, assisted }, i) => {
        const feat = award.type === 'feat' ? feats[award.id] : undefined;
        const name = award.type === 'medal' ? words.metals[award.metal] : feat?.name;
        return (
          <li key={name} title={feat?.task} style={{ '--order': i } as CSSProperties}>
            {award.type === 'medal' && <MedalIcon metal={award.metal} isEarned />}
            {award.type === 'feat' && (
              <Badge game={loaded.game} kind={loaded.book.feats[award.id]?.badge} isEarned />
            )}
            <b aria-hidden>
              {name}
              {assisted && '*'}
            </b>
            <span className="sr-only">
              {sentences(feat && words.featEarned, name, assisted && say.assisted)}
            </span>
          </li>
        );
      })}
      {isOver && finds > 0 && <li data-finds>{sentences(words.newFinds(finds))}</li>}
    </ul>
  );
}

/** The end screen's part: what the run has earned, and once it is over, the nearest next goal. */
export function Earnings(props: Props): ReactNode {
  const { game } = props.run.setup;
  const loaded = useGameWithFeats(game);
  // The run's score is stored at once. Its medals would not be news if they were granted from there.
  const isJudged = useFindings(props.play, 'ticks') === props.run.ticks;
  if (!loaded) return null;
  return (
    <>
      <NewAwards {...props} {...loaded} />
      {statusOf(props.run) !== 'cleared' && (
        <>
          <NextGoal {...props} {...loaded} />
          {isJudged && <StoredRuns games={[loaded.game]} />}
        </>
      )}
    </>
  );
}
