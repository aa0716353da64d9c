import { useRef, useState, type ReactNode } from 'react';
import type { Lang } from '../../engine/language.ts';
import { cargoIn } from '../../engine/level/link.ts';
import { MOST_LEVEL_CHARACTERS, readLevel, shippedText } from '../../engine/level/read.ts';
import { NO_LEVELS } from '../../engine/level/sheet.ts';
import { decodeText } from '../../engine/text.ts';
import { GAMES } from '../../games/all.ts';
import { bytesOf } from '../../platform/files.ts';
import type { Desk } from './desk.ts';
import { useLanguage } from './language.ts';
import { Modal } from './Modal.tsx';
import { sizeOf, sketchOf, textOf } from './sketch.ts';
import { blankOf } from './starters.ts';
import { EDITOR_WORDS } from './words/index.ts';

function nameOf(draft: string, lang: Lang): string {
  const reading = readLevel(draft, { games: GAMES });
  const sketch = sketchOf(draft, GAMES);
  const { columns, rows } = sizeOf(sketch);
  const title = (reading.ok && reading.level.title) || EDITOR_WORDS[lang].untitled;
  return `${title} (${sketch.game.texts[lang].title}, ${columns} × ${rows})`;
}

/** The ways to begin on another level: a blank, a shipped one, an earlier draft or a file. */
export function Opener({ desk, earlier }: { desk: Desk; earlier: readonly string[] }): ReactNode {
  const { lang, wordsOf } = useLanguage();
  const say = EDITOR_WORDS[lang];
  const [isChoosing, setChoosing] = useState(false);
  const picker = useRef<HTMLInputElement>(null);

  async function openFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    // Or the same file could not be chosen twice running.
    input.value = '';
    if (!file) return;
    const bytes = await bytesOf(file, MOST_LEVEL_CHARACTERS).catch(() => null);
    if (!bytes) desk.work.set({ notice: 'unreadable' });
    else if (bytes.length > MOST_LEVEL_CHARACTERS) desk.work.set({ notice: 'tooLong' });
    else desk.open(cargoIn(decodeText(bytes), 'level') ?? decodeText(bytes));
  }

  const offer = (label: string, text: () => string, key?: number): ReactNode => (
    <button
      key={key}
      type="button"
      className="button"
      onClick={() => {
        desk.open(text());
        setChoosing(false);
      }}
    >
      {label}
    </button>
  );

  return (
    <>
      <button type="button" className="button" onClick={() => setChoosing(true)}>
        {say.startFrom}
      </button>
      <button type="button" className="button" onClick={() => picker.current?.click()}>
        {say.openFile}
      </button>
      <input ref={picker} type="file" hidden onChange={({ target }) => void openFile(target)} />
      {isChoosing && (
        <Modal title={say.startTitle} onClose={() => setChoosing(false)}>
          <div className="tablet:grid-cols-3 grid gap-4 p-3">
            {GAMES.filter(({ levels }) => levels !== NO_LEVELS).map((game) => (
              <fieldset key={game.id} className="flex min-w-0 flex-col gap-2">
                <legend className="mb-2 font-bold">{game.texts[lang].title}</legend>
                {offer(say.blank, () => textOf(blankOf(game)))}
                {game.levels.shipped.map(({ title }, i) =>
                  offer(title(wordsOf(game)), () => shippedText(game, i, wordsOf(game)), i),
                )}
              </fieldset>
            ))}
            {earlier.length > 0 && (
              <fieldset className="col-span-full flex min-w-0 flex-wrap gap-2">
                <legend className="mb-2 font-bold">{say.earlier}</legend>
                {earlier.map((draft, i) => offer(nameOf(draft, lang), () => draft, i))}
              </fieldset>
            )}
          </div>
        </Modal>
      )}
    </>
  );
}
