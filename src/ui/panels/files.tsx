import { useState, type ReactNode } from 'react';
import { importBackup, MOST_BACKUP_BYTES, writeBackup } from '../../archive/backup.ts';
import { unreadablesOn } from '../../archive/damage.ts';
import { MOST_LEVEL_CHARACTERS, readLevel } from '../../engine/level/read.ts';
import { decodeText } from '../../engine/text.ts';
import { download } from '../../platform/files.ts';
import { readRecording } from '../../run/format.ts';
import { MOST_CHARACTERS } from '../../run/limits.ts';
import { RUN_MESSAGES } from '../../run/messages.ts';
import { useArcade } from '../context.ts';
import { Button, Row } from '../parts/Button.tsx';
import { FileButton } from '../parts/fields.tsx';
import { PanelCard, Result } from '../parts/Screen.tsx';

/** Opens a run or a level, pasted or from a file. */
export function Open(): ReactNode {
  const { cabinet, display, lang, say } = useArcade();
  const { games } = display.archive;
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');

  function open(source: string | Uint8Array): void {
    const recording = readRecording(source, games);
    if (typeof recording !== 'string') return cabinet.watch(source);
    if (recording !== 'not-a-run') return setProblem(RUN_MESSAGES[lang].refusals[recording]);
    const reading = readLevel(source, { games, lang });
    if (reading.ok)
      return cabinet.enter({ ...display.options, game: null, level: reading.level.text });
    // A file's text goes into the field, where its line and column can be found and mended.
    if (typeof source !== 'string' && source.length <= MOST_LEVEL_CHARACTERS)
      setText(decodeText(source));
    setProblem(reading.error.code === 'no-board' ? say.neitherRunNorLevel : reading.error.message);
  }

  return (
    <PanelCard title={say.panels.open}>
      <label className="text-sm font-bold">
        {say.paste}
        <textarea
          rows={5}
          spellCheck="false"
          autoCapitalize="off"
          className="field block"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <Result>{problem}</Result>
      <Row>
        <Button onClick={() => open(text)}>{say.open}</Button>
        <FileButton label={say.chooseFile} limit={2 * MOST_CHARACTERS} onFile={open} />
      </Row>
    </PanelCard>
  );
}

/** Export, import, and whatever is stored but cannot be read. */
export function Data(): ReactNode {
  const { cabinet, display, say } = useArcade();
  const { archive } = display;
  const [result, setResult] = useState('');

  function take(bytes: Uint8Array): void {
    const outcome = importBackup(archive, bytes);
    setResult(typeof outcome === 'number' ? say.imported(outcome) : say.importFaults[outcome]);
    cabinet.refresh();
  }

  return (
    <PanelCard title={say.panels.data} lead={say.dataIs}>
      <Row>
        <Button onClick={() => download('grid-arcade-data.json', writeBackup(archive))}>
          {say.exportData}
        </Button>
        <FileButton label={say.importData} limit={MOST_BACKUP_BYTES} onFile={take} />
      </Row>
      <Result>{result}</Result>
      {unreadablesOn(archive.shelf, archive.games).map(({ key, text, damage }) => (
        <div
          key={key}
          role="group"
          aria-label={key}
          className="border-edge grid gap-1 border-t pt-2 text-sm"
        >
          <p>
            {say.damage[damage]} <code>{key}</code>
          </p>
          <Row>
            <Button onClick={() => download(`grid-arcade-${key.replace(/\W+/g, '-')}.txt`, text)}>
              {say.download}
            </Button>
            <Button
              onClick={() => {
                archive.shelf.remove(key);
                cabinet.refresh();
              }}
            >
              {say.delete}
            </Button>
          </Row>
        </div>
      ))}
    </PanelCard>
  );
}
