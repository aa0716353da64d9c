import { useState, type ReactNode } from 'react';
import { choiceInLink } from '../../cabinet/links.ts';
import { gamesIn } from '../../catalog/catalog.ts';
import { explain } from '../../engine/level/fault.ts';
import { MOST_LEVEL_CHARACTERS, readLevel } from '../../engine/level/read.ts';
import { decodeText } from '../../engine/text.ts';
import { readRecording } from '../../run/format.ts';
import { MOST_CHARACTERS } from '../../run/limits.ts';
import { useArcade } from '../context.ts';
import { Button, Row } from '../parts/Button.tsx';
import { FileButton } from '../parts/fields.tsx';
import { PanelDialog, Result } from '../parts/Screen.tsx';

/** Opens a run or a level, pasted or from a file. */
export function Open(): ReactNode {
  const { cabinet, display, say } = useArcade();
  const games = gamesIn(display.catalog);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');

  function open(source: string | Uint8Array): void {
    const recording = readRecording(source, games);
    if (typeof recording !== 'string') return cabinet.watch(source);
    if (recording !== 'not-a-run') return setProblem(say.run.refusals[recording]);
    const linked = typeof source === 'string' && choiceInLink(source, games);
    if (linked) return cabinet.enter(linked);
    const reading = readLevel(source, { games });
    if (reading.ok)
      return cabinet.enter({ ...display.options, game: null, level: reading.level.text });
    // A file's text goes into the field, where its line and column can be found and mended.
    if (typeof source !== 'string' && source.length <= MOST_LEVEL_CHARACTERS)
      setText(decodeText(source));
    setProblem(
      reading.fault.code === 'no-board'
        ? say.neitherRunNorLevel
        : explain(reading.fault, display.language).message,
    );
  }

  return (
    <PanelDialog title={say.panels.open}>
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
    </PanelDialog>
  );
}
