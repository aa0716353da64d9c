import type { ReactNode } from 'react';
import type { Panel } from '../../app/panels.ts';
import type { Run } from '../../run/run.ts';
import { scoreEntryOf } from '../../storage/scores.ts';
import type { Settings } from '../../storage/settings.ts';
import { useLanguage, useSend, useSettings } from '../hooks.ts';
import { Button, Links, PanelButtons, Row } from '../parts/Button.tsx';
import { Facts } from '../parts/Facts.tsx';
import { StepSwitch } from '../parts/fields.tsx';
import { Dialog } from '../parts/Screen.tsx';
import { tagsOf } from './records.ts';

/** The transcript lists every board of a turn-based game, and is offered in the ASCII theme. */
export function transcriptOf({ setup }: Run, { theme }: Settings): Panel | false {
  return setup.game.rules.turnBased && theme === 'ascii' && 'transcript';
}

export function Tags({ run }: { run: Run }): ReactNode {
  const tags = tagsOf(scoreEntryOf(run, 0), useLanguage().say);
  return tags.length > 0 && <p className="text-soft text-center text-sm">{tags.join(' · ')}</p>;
}

export function Pause({ run }: { run: Run }): ReactNode {
  const { say } = useLanguage();
  const send = useSend();
  const settings = useSettings();
  return (
    <Dialog title={say.paused}>
      <Facts
        facts={[
          [say.score, run.state.score],
          [say.seed, run.setup.seed],
        ]}
      />
      <Tags run={run} />
      <Button look="main" onClick={() => send({ type: 'resume' })}>
        {say.resume}
      </Button>
      <Row>
        <Button onClick={() => send({ type: 'restart' })}>{say.restart}</Button>
        <Button onClick={() => send({ type: 'menu' })}>{say.menu}</Button>
      </Row>
      {!run.setup.game.rules.turnBased && <StepSwitch />}
      <Links>
        <PanelButtons
          look="quiet"
          panels={['assists', 'settings', 'log', transcriptOf(run, settings), 'share']}
        />
      </Links>
    </Dialog>
  );
}
