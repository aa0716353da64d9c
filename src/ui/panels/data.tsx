import { useState, type ReactNode } from 'react';
import { importBackup, MOST_BACKUP_BYTES, writeBackup } from '../../archive/backup.ts';
import { unreadablesOn } from '../../archive/damage.ts';
import { savesOn } from '../../archive/saves.ts';
import { download } from '../../platform/files.ts';
import { useArcade } from '../context.ts';
import { Button, PanelButtons, Row } from '../parts/Button.tsx';
import { FileButton } from '../parts/fields.tsx';
import { PanelCard, Result } from '../parts/Screen.tsx';
import { ContinueButton } from '../screens/lobby-parts.tsx';

/** Removes a stored entry, on the second press. */
function Delete({ entry }: { entry: string }): ReactNode {
  const { cabinet, display, say } = useArcade();
  const [isAsking, setAsking] = useState(false);
  function press(): void {
    if (!isAsking) return setAsking(true);
    display.archive.shelf.remove(entry);
    cabinet.refresh();
  }
  return (
    <Button aria-live="polite" onClick={press} onBlur={() => setAsking(false)}>
      {isAsking ? say.deleteForGood : say.delete}
    </Button>
  );
}

/** Every save under this storage name. */
export function Saves(): ReactNode {
  const { display, lang, say } = useArcade();
  const saves = savesOn(display.archive.shelf, display.archive.games);
  return (
    <PanelCard title={say.panels.saves} lead={saves.length === 0 && say.nothingYet}>
      {saves.map((save) => (
        <div key={save.id} className="border-edge grid gap-1 border-t pt-2 text-sm">
          <p aria-hidden>{save.recording.setup.game.blurb[lang].title}</p>
          <Row>
            <ContinueButton save={save} withTitle withTime />
            <Delete entry={`save/${save.id}`} />
          </Row>
        </div>
      ))}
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
        <PanelButtons panels={['saves']} />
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
            <Delete entry={key} />
          </Row>
        </div>
      ))}
    </PanelCard>
  );
}
