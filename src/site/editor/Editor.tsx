import { useEffect, useId, useMemo, useState, useSyncExternalStore, type ReactNode } from 'react';
import { explain } from '../../engine/level/fault.ts';
import { MOST_LEVEL_CHARACTERS, readLevel } from '../../engine/level/read.ts';
import { GAMES } from '../../games/all.ts';
import { Shell } from '../shell/Shell.tsx';
import { SHELL_WORDS } from '../shell/words.ts';
import { BoardPane } from './BoardPane.tsx';
import type { Checker } from './check/checker.ts';
import type { Desk } from './desk.ts';
import { useLanguage } from './language.ts';
import { Opener } from './Opener.tsx';
import { PaintPane } from './paint/PaintPane.tsx';
import { SharePane } from './SharePane.tsx';
import { cellAt, sketchOf } from './sketch.ts';
import { TextPane } from './TextPane.tsx';
import { EDITOR_WORDS } from './words/index.ts';

type Step = 'undo' | 'redo';

function stepFor({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Step | null {
  if (!(ctrlKey || metaKey) || altKey) return null;
  // Where the layout is not Latin, the shortcuts are where QWERTY has them.
  const letter = /^[ -~]+$/.test(key) ? key.toLowerCase() : code.slice(3).toLowerCase();
  if (letter === 'z') return shiftKey ? 'redo' : 'undo';
  return letter === 'y' && ctrlKey ? 'redo' : null;
}

/** The draft's text is the only truth. The sheet, the board and the verdict all follow from it. */
export function Editor({ desk, checker }: { desk: Desk; checker: Checker }): ReactNode {
  const language = useLanguage();
  const { lang } = language;
  const say = EDITOR_WORDS[lang];
  const verdictId = useId();
  const work = useSyncExternalStore(desk.work.subscribe, desk.work.get);
  const { text } = work;
  const sketch = useMemo(() => sketchOf(text.slice(0, MOST_LEVEL_CHARACTERS), GAMES), [text]);
  const reading = useMemo(() => readLevel(text, { games: GAMES }), [text]);
  const level = reading.ok ? reading.level : null;
  const error = reading.ok ? null : explain(reading.fault, language);
  const [speech, setSpeech] = useState({ id: 0, message: '' });
  const announce = (message: string): void => setSpeech(({ id }) => ({ id: id + 1, message }));

  const can = { undo: work.undos.length > 0, redo: work.redos.length > 0 };
  function take(step: Step): void {
    if (!can[step]) return;
    desk[step]();
    announce(say.done[step]);
  }

  useEffect(() => {
    // The text area's own history knows nothing of painting, so this one stands in for it too.
    const onKey = (event: KeyboardEvent): void => {
      const step = stepFor(event);
      if (!step || document.querySelector('dialog')) return;
      event.preventDefault();
      take(step);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  return (
    <Shell page="editor" accent={sketch.game.accent}>
      <div className="flex flex-wrap items-center gap-2">
        <h1 className="flex-[1_1_14em] text-xl font-bold">
          {SHELL_WORDS[lang].editor}{' '}
          <span className="text-accent inline-block text-[0.75em]">
            {sketch.game.texts[lang].title}
          </span>
        </h1>
        <div className="tablet:flex tablet:w-auto grid w-full grid-cols-2 gap-2">
          <Opener desk={desk} earlier={work.earlier.filter((it) => it !== text)} />
          {(['undo', 'redo'] as const).map((step) => (
            <button
              key={step}
              type="button"
              className="button"
              aria-disabled={!can[step]}
              onClick={() => take(step)}
            >
              {say[step]}
            </button>
          ))}
        </div>
      </div>
      <div className="tablet:grid-cols-[minmax(0,1fr)_minmax(0,2fr)] desk:grid-cols-[minmax(0,3fr)_minmax(39em,6fr)_minmax(0,4fr)] grid items-start gap-3">
        <TextPane desk={desk} text={text} game={sketch.game} error={error} verdictId={verdictId} />
        <PaintPane
          desk={desk}
          sketch={sketch}
          flaw={error && cellAt(text.slice(0, MOST_LEVEL_CHARACTERS), sketch.game, error)}
          announce={announce}
        >
          <p
            id={verdictId}
            role="status"
            className={`bg-panel border-l-4 p-2 ${error ? 'border-(--ink-red)' : 'border-(--ink-green)'}`}
          >
            {error?.message ?? say.sound}
          </p>
          <p role="alert" className="text-sm font-bold empty:-mt-3">
            {work.isUnsaved && say.unsaved}
          </p>
          <p role="status" className="text-sm empty:-mt-3">
            {work.notice && say.notices[work.notice]}
          </p>
        </PaintPane>
        <div className="tablet:col-span-2 tablet:grid-cols-[2fr_1fr] desk:col-span-1 desk:grid-cols-1 grid items-start gap-3">
          <BoardPane
            level={level}
            problem={error?.message}
            checker={checker}
            verdictId={verdictId}
          />
          <SharePane level={level} text={text} />
        </div>
      </div>
      {/* A new node each time, so that the same words twice are spoken twice. */}
      <div aria-live="polite" className="sr-only">
        <p key={speech.id}>{speech.message}</p>
      </div>
    </Shell>
  );
}
