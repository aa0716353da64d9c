import type { FeatBook } from '../engine/feats.ts';
import { lastCodes } from '../run/log.ts';
import { startRun, statusOf, type Run } from '../run/run.ts';
import type { PlayerData } from '../storage/player-data.ts';
import { noteWatched, wasWatched } from '../storage/spoilers.ts';
import { awardsOf, grant, type Award } from './awards.ts';
import { fingerprintOf, judgedRuns, setJudgedRuns } from './judged.ts';
import { TICKS_PER_SLICE, workInSlices } from './slices.ts';
import { firstTally, tallyAt, tallyTicks, type Tally, type TalliedRun } from './tally.ts';

/** An award that the run in play has earned, and that the player did not have before. */
export interface NewAward {
  readonly award: Award;
  readonly assisted: boolean;
  readonly stage: number;
}

/** Judges a run while it is played, and stores what it earns. */
export interface Judge {
  /** Takes the run after each change. `isQuiet` promises that its new ticks had no events. */
  follow(run: Run, isQuiet?: boolean): void;
  stop(): void;
}

interface JudgeOptions {
  readonly data: PlayerData;
  readonly book: FeatBook;
  /** The run as it was opened, which is part of the way through if it was continued. */
  readonly opened: Run;
  readonly onJudged: (tally: Tally, news: readonly NewAward[], ticks: number) => void;
}

/**
 * The judge replays the run's log, instead of listening to its events. So it needs no other path for
 * a run that was continued, or that began before the feats had been downloaded.
 */
export function createJudge({ data, book, opened, onJudged }: JudgeOptions): Judge {
  const { game, seed, version } = opened.setup;
  let judged = beginningOf(opened);
  let latest = opened;
  let cancel: (() => void) | undefined;
  /** How many awards the run had at the last look, which saves reading storage at every event. */
  let awardCount = 0;

  function beginningOf(run: Run): TalliedRun {
    return { run: run.ticks === 0 ? run : startRun(run.setup), tally: firstTally(book, version) };
  }

  function markAsJudged(): void {
    const fingerprint = fingerprintOf({
      seed,
      score: latest.state.score,
      assisted: latest.assisted,
    });
    setJudgedRuns(data, game, [...judgedRuns(data, game), fingerprint]);
  }

  function store(awards: readonly Award[]): NewAward[] {
    const assisted = latest.assisted || wasWatched(data, game.id, seed);
    const fresh = grant(data, game, awards, { date: Date.now(), assisted });
    return fresh.map((award) => ({ award, assisted, stage: latest.state.stage }));
  }

  function* catchUp(): Generator<void> {
    const codes = lastCodes(latest.log, latest.ticks - judged.run.ticks);
    for (let at = 0; at < codes.length; at += TICKS_PER_SLICE) {
      if (at > 0) yield;
      judged = tallyTicks(judged, codes.subarray(at, at + TICKS_PER_SLICE));
    }
    // Going on from the player's own run means that no stage is generated twice.
    judged = { run: latest, tally: judged.tally };
    // A hint gives moves away, and those could be played again in a run without assists.
    if (latest.assisted || book.showsSolution?.(latest.state)) noteWatched(data, latest);
    const awards = awardsOf(book, judged);
    const status = statusOf(latest);
    const news = awards.length !== awardCount || status !== 'playing' ? store(awards) : [];
    awardCount = awards.length;
    if (status === 'won' || status === 'lost') markAsJudged();
    onJudged(judged.tally, news, latest.ticks);
  }

  return {
    follow(run, isQuiet = false) {
      const wasInStep = judged.run === latest;
      latest = run;
      if (wasInStep && isQuiet) {
        judged = { run, tally: judged.tally };
        return;
      }
      if (run.ticks < judged.run.ticks) {
        const tally = tallyAt(judged.tally, run.ticks);
        judged = tally ? { run, tally } : beginningOf(run);
      }
      cancel?.();
      cancel = workInSlices(catchUp());
    },
    stop() {
      cancel?.();
      if (judged.run === latest && latest.ticks > 0) markAsJudged();
    },
  };
}
