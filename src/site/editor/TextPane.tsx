import { useId, useRef, useState, type ClipboardEvent, type ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import type { LevelError } from '../../engine/level/fault.ts';
import { cargoIn } from '../../engine/level/link.ts';
import type { Desk } from './desk.ts';
import { useLanguage } from './language.ts';
import { EDITOR_WORDS } from './words/index.ts';

interface Props {
  readonly desk: Desk;
  readonly text: string;
  readonly game: Game;
  readonly error: LevelError | null;
  readonly verdictId: string;
}

/** Typing is undone a burst at a time. A gap of this many milliseconds ends a burst. */
const PAUSE = 700;

export function TextPane({ desk, text, game, error, verdictId }: Props): ReactNode {
  const { lang, wordsOf } = useLanguage();
  const say = EDITOR_WORDS[lang];
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const burst = useRef({ at: -Infinity });
  const [caret, setCaret] = useState(0);
  const lines = text.split('\n');
  const upToCaret = text.slice(0, caret).split('\n');

  function type(typed: string, at: number): void {
    if (at - burst.current.at > PAUSE) burst.current = { at };
    burst.current.at = at;
    desk.edit(typed, burst.current);
  }

  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text');
    const level = cargoIn(pasted, 'level');
    if (level === null) return;
    event.preventDefault();
    desk.open(level);
  }

  function goTo({ line = 1, column = 1 }: LevelError): void {
    const at = lines.slice(0, line - 1).reduce((sum, it) => sum + it.length + 1, column - 1);
    field.current?.setSelectionRange(at, at + 1);
    field.current?.focus();
  }

  const headers = [
    ['game', game.id],
    ['title', say.anyTitle],
    ...Object.entries(game.levels.headers).map(([name, takes]) => [name, takes(wordsOf(game))]),
  ];
  return (
    <div className="pane">
      <h2>
        <label htmlFor={id}>{say.text}</label>
      </h2>
      <textarea
        ref={field}
        id={id}
        value={text}
        rows={Math.min(lines.length + 2, 26)}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        autoComplete="off"
        aria-invalid={error !== null}
        aria-describedby={verdictId}
        className="field tablet:max-h-none tablet:pointer-fine:text-sm max-h-[40dvh] text-[1em] leading-[1.2] [font-variant-ligatures:none]"
        onChange={({ target, timeStamp }) => type(target.value, timeStamp)}
        onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
        onPaste={paste}
      />
      <div className="-mt-2 flex flex-wrap items-center justify-between gap-1 text-sm">
        <p className="text-soft">
          {say.caret(upToCaret.length, (upToCaret.at(-1)?.length ?? 0) + 1)}
        </p>
        {/* It keeps its room, or on a phone the sheet would jump in the middle of a stroke. */}
        <button
          type="button"
          className={`button px-2 ${error?.line ? '' : 'invisible'}`}
          onClick={() => error && goTo(error)}
        >
          {say.goToError}
        </button>
      </div>
      <h3 className="text-sm font-bold">{say.headers}</h3>
      <dl className="-mt-2 grid grid-cols-[auto_1fr] gap-x-3 text-sm">
        {headers.map(([name, takes]) => (
          <div key={name} className="contents">
            <dt lang="en" className="font-mono">
              {name}:
            </dt>
            <dd className="text-soft">{takes}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
