import { useSelector } from '@xstate/react';
import { useEffect, useState, type ReactNode } from 'react';
import { sentences } from '../../engine/language.ts';
import { jingle } from '../../engine/sound.ts';
import { createJudge, type NewAward } from '../../feats/live.ts';
import type { PlayActor } from '../../machines/play/machine.ts';
import { runStatus, isInTurns, type RunState } from '../../machines/run/state.ts';
import { useArcade, useLanguage, useStyleSheet } from '../hooks.ts';
import { Badge } from './Badge.tsx';
import css from './feats.css?inline';
import {
  findingsOf,
  useBookWords,
  useFeatsWords,
  useFindings,
  useGameWithFeats,
  type GameWithFeats,
} from './hooks.ts';

const FANFARE = jingle('triangle', [784, 988, 1175, 1568, 1175, 1568], 75, 0.4);

/** In turns, a feat is told this long after the last step, and so after that step's own warning. */
const SPEECH_DELAY_MS = 700;
const TOAST_MS = 4000;

interface Props extends GameWithFeats {
  readonly play: PlayActor;
}

function useJudge({ play, book }: Props): void {
  useEffect(() => {
    const { start, run, services } = play.getSnapshot().context;
    // A lesson has no place. A level can be as easy as its maker likes, and a replay is someone else's.
    if (!start.place || start.place.isTakenOver || start.run.setup.level) return;
    const findings = findingsOf(play);
    const judge = createJudge({
      data: start.place.data,
      book,
      opened: start.run,
      onJudged({ attempts }, fresh, ticks) {
        const { news } = findings.get();
        findings.set({ attempts, ticks, news: fresh.length > 0 ? [...news, ...fresh] : news });
        if (fresh.some(({ award }) => award.type !== 'find'))
          services.speaker.play(FANFARE, 'effects');
      },
    });
    const subscription = run.subscribe(({ context: { run, change } }) =>
      judge.follow(run, change.type === 'ticked' && change.events.length === 0),
    );
    judge.follow(run.getSnapshot().context.run);
    return () => {
      subscription.unsubscribe();
      judge.stop();
    };
  }, [play, book]);
}

/**
 * Returns a value that changes with each step while it is safe to speak. In real time any moment
 * may bring a danger, so that waits for a pause. An end screen tells of the feats itself.
 */
function speechTurnOf(state: RunState): number | 'wait' | 'ended' {
  const status = runStatus(state);
  if (status !== 'playing' && status !== 'paused') return 'ended';
  return status === 'paused' || isInTurns(state) ? state.run.ticks : 'wait';
}

/** Returns the feats to speak now. Each is returned once. */
function useNewsToTell(play: PlayActor, news: readonly NewAward[]): readonly NewAward[] {
  const [told, setTold] = useState({ count: 0, batch: [] as readonly NewAward[] });
  const isWaiting = news.length > told.count;
  const turn = useSelector(play.getSnapshot().context.run, ({ context }) =>
    isWaiting ? speechTurnOf(context) : 'wait',
  );
  if (turn === 'ended') setTold({ count: news.length, batch: [] });
  useEffect(() => {
    if (typeof turn !== 'number') return;
    const tell = (): void =>
      setTold(({ count }) => ({ count: news.length, batch: news.slice(count) }));
    const timer = setTimeout(tell, SPEECH_DELAY_MS);
    return () => clearTimeout(timer);
  }, [turn, news]);
  return told.batch;
}

/** Returns the feat to show over the board. They show one after another, and only during play. */
function useToast(play: PlayActor, news: readonly NewAward[]): NewAward | undefined {
  const [shown, setShown] = useState(0);
  const isPlaying = useSelector(play, (snapshot) => snapshot.matches('playing'));
  if (!isPlaying && shown < news.length) setShown(news.length);
  const index = news.findIndex(({ award }, i) => i >= shown && award.type === 'feat');
  useEffect(() => {
    if (index < 0) return;
    const timer = setTimeout(() => setShown(index + 1), TOAST_MS);
    return () => clearTimeout(timer);
  }, [index]);
  return news[index];
}

function RunNews(props: Props): ReactNode {
  const { play, game, book } = props;
  const { say } = useLanguage();
  const words = useFeatsWords();
  const { feats } = useBookWords(props);
  useStyleSheet(css);
  useJudge(props);
  const news = useFindings(play, 'news');
  const toast = useToast(play, news);
  const id = toast?.award.type === 'feat' ? toast.award.id : undefined;
  const spoken = useNewsToTell(play, news).map(({ award, assisted }) =>
    award.type === 'feat'
      ? sentences(words.featEarned, feats[award.id]?.name, assisted && say.assisted)
      : '',
  );
  return (
    <>
      {id && (
        <p key={id} aria-hidden className="feat-toast">
          <Badge game={game} kind={book.feats[id]?.badge} isEarned />
          <span>
            <small>{words.featEarned}</small>
            {feats[id]?.name}
            {toast?.assisted && '*'}
          </span>
        </p>
      )}
      {/* This region is apart from the narration's, so that it never takes a warning's place. */}
      <p aria-live="polite" className="sr-only bottom-0 left-0 contain-strict">
        {sentences(...spoken)}
      </p>
    </>
  );
}

/** Judges the run in play, and tells the player of each feat that it earns. */
export function FeatNews(): ReactNode {
  const play = useArcade(({ children }) => children.play);
  const loaded = useGameWithFeats(play?.getSnapshot().context.start.plan.game);
  return play && loaded && <RunNews key={play.sessionId} play={play} {...loaded} />;
}
