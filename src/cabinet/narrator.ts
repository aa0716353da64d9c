import type { Question } from '../engine/guide.ts';
import { sentences } from '../engine/language.ts';
import type { News } from '../flow/events.ts';
import type { Flow, Now } from '../flow/flow.ts';
import { createStore, type Store } from '../platform/store.ts';
import { statusOf, type Run } from '../run/run.ts';
import { sayAnswer, sayEnding, sayLook, sayOpening, saySteps } from '../run/speech.ts';
import type { Status } from '../run/summary.ts';
import type { Display } from './display.ts';

export interface Speech {
  /** Tells a message from the same words said before. */
  readonly id: number;
  readonly text: string;
  /** The player asked for it, so it is shown even with captions off. */
  readonly isAsked: boolean;
  /** The status that it was said in. */
  readonly status: Status;
}

export interface Said {
  /** Oldest first. */
  readonly log: readonly Speech[];
  /** The id of the last message whose caption was put away. */
  readonly dismissed: number;
}

/** Decides what is said and when. The screens put it in a live region, the captions and the log. */
export interface Narrator {
  /** Apart from the display, so that a message does not draw every screen again. */
  readonly said: Store<Said>;
  /** Says something that the player asked for. */
  tell(text: string): void;
  answer(question: Question | 'describe'): void;
  repeat(): void;
  /** Puts an answer's caption away: it can be long enough to cover the board. */
  dismiss(): void;
}

const LOG_LENGTH = 200;

/** About the pace of a screen reader at an ordinary rate. */
const MS_PER_CHARACTER = 45;
const LONGEST_WAIT_MS = 2000;

export function createNarrator(flow: Flow, display: Store<Display>): Narrator {
  const said = createStore<Said>({ log: [], dismissed: 0 });
  /** In real time one message waits for the last to be heard, and a newer one takes its place. */
  let waiting = '';
  let busyUntil = 0;

  function say(text: string, isAsked = false): void {
    if (!text) return;
    waiting = '';
    busyUntil = performance.now() + Math.min(LONGEST_WAIT_MS, text.length * MS_PER_CHARACTER);
    const { log } = said.get();
    const id = (log.at(-1)?.id ?? 0) + 1;
    said.set({
      log: [...log.slice(1 - LOG_LENGTH), { id, text, isAsked, status: flow.now().status }],
    });
  }

  function hear(item: News, run: Run, { status }: Now): void {
    const { language } = display.get();
    const { guide } = run.setup.game;
    if (item.type === 'began') say(sayOpening(run, language));
    if (item.type === 'strode') say(saySteps(item.played, language));
    if (item.type === 'rewound') {
      say(sentences(language.say.rewound, sayAnswer(run, 'threats', language)));
    }
    if (item.type !== 'ticked') return;
    if (statusOf(run) !== 'playing') return say(sayEnding(run, language));
    if (item.events.length > 0)
      waiting = guide.alert(run.state, item.events, language.wordsOf(run.setup.game)) || waiting;
    if (status === 'playing' && waiting && performance.now() >= busyUntil) say(waiting);
  }

  flow.listen((now, news) => {
    if (now.status !== 'playing') waiting = '';
    if (now.run) for (const item of news) hear(item, now.run, now);
  });

  return {
    said,
    tell: (text) => say(text, true),
    answer(question) {
      const { run } = flow.now();
      const { language } = display.get();
      if (!run) return;
      say(
        question === 'describe' ? sayLook(run, language) : sayAnswer(run, question, language),
        true,
      );
    },
    dismiss() {
      const last = said.get().log.at(-1);
      if (last?.isAsked) said.set({ dismissed: last.id });
    },
    repeat: () => say(said.get().log.at(-1)?.text ?? '', true),
  };
}
