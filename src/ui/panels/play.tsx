import { useEffect, type ReactNode } from 'react';
import type { Target } from '../../engine/guide.ts';
import { sentences } from '../../engine/language.ts';
import type { Command } from '../../input/keymap.ts';
import { useDevice, useLanguage, useSelector, useSend } from '../hooks.ts';
import { Button, PanelButtons, Row } from '../parts/Button.tsx';
import { Dialog, PanelDialog } from '../parts/Screen.tsx';
import { brailleIn } from '../play/BoardText.tsx';

// The panels that are about the run in hand.

export function Targets(): ReactNode {
  const { say, wordsOf } = useLanguage();
  const send = useSend();
  const run = useSelector((context) => context.run);
  const picked = useSelector(({ listening }) => listening.target);
  const targets = run?.setup.game.guide.targets(run.state, wordsOf(run.setup.game)) ?? [];
  function pick(target: Target | null): void {
    send({ type: 'resume' });
    send({ type: 'pickTarget', target });
  }
  return (
    <PanelDialog title={say.panels.travel}>
      {targets.map((target) => (
        <Button key={target.id} aria-current={target.id === picked} onClick={() => pick(target)}>
          {sentences(target.name).replace(/\.$/, '')}
        </Button>
      ))}
      {targets.some(({ id }) => id === picked) && (
        <Button onClick={() => pick(null)}>{say.followNothing}</Button>
      )}
    </PanelDialog>
  );
}

const TOOLS: readonly Command[] = [
  'wait',
  'keepGoing',
  'describe',
  'status',
  'threats',
  'items',
  'exits',
  'repeat',
  'hint',
  'map',
  'travel',
  'rewind',
];

/** The commands that a finger or a gamepad has no button for. */
export function Tools(): ReactNode {
  const { say } = useLanguage();
  const send = useSend();
  const controls = useDevice('controls');
  function use(command: Command): void {
    send({ type: 'resume' });
    controls.press({ command }, 'tool');
  }
  return (
    <PanelDialog title={say.panels.tools}>
      <Row>
        {TOOLS.map((command) => (
          <Button key={command} onClick={() => use(command)}>
            {say.commands[command]}
          </Button>
        ))}
        <PanelButtons panels={['braille']} />
      </Row>
    </PanelDialog>
  );
}

/** In a text field, a braille display follows the caret from row to row and from cell to cell. */
export function Braille(): ReactNode {
  const { say } = useLanguage();
  const send = useSend();
  const text = useSelector(brailleIn);
  // Orca says nothing of a text field that a letter's key has opened.
  useEffect(() => send({ type: 'announce', text: say.panels.braille }), [send, say]);
  return (
    <PanelDialog title={say.panels.braille}>
      <textarea
        // In Chromium the arrows do not move the caret of a field that is truly read-only.
        aria-readonly
        inputMode="none"
        spellCheck="false"
        onBeforeInput={(event) => event.preventDefault()}
        onChange={() => undefined}
        wrap="off"
        translate="no"
        aria-label={say.panels.braille}
        rows={text.split('\n').length}
        className="field leading-tight"
        value={text}
      />
    </PanelDialog>
  );
}

export function Restart(): ReactNode {
  const { say } = useLanguage();
  const send = useSend();
  return (
    <Dialog title={say.restartTitle} lead={say.restartLoses}>
      <Button onClick={() => send({ type: 'restart' })}>{say.restart}</Button>
      <Button look="main" onClick={() => send({ type: 'back' })}>
        {say.cancel}
      </Button>
    </Dialog>
  );
}
