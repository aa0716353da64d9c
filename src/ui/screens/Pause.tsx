import type { ReactNode } from 'react';
import { useLanguage, useSelector, useSend, useSettings } from '../hooks.ts';
import type { Run } from '../../run/run.ts';
import { Button, Links, PanelButtons, Row } from '../parts/Button.tsx';
import { Facts } from '../parts/Facts.tsx';
import { StepSwitch } from '../parts/fields.tsx';
import { Dialog } from '../parts/Screen.tsx';
import { Recap, RunLabel, transcriptOf } from './run-parts.tsx';

export function Pause({ run }: { run: Run }): ReactNode {
  const { say } = useLanguage();
  const send = useSend();
  const settings = useSettings();
  const isLesson = useSelector(({ task }) => task !== null);
  const hasStake = !isLesson && run.ticks > 0;
  return (
    <Dialog title={say.paused}>
      <Facts facts={[[say.score, run.state.score]]} />
      <Button look="main" onClick={() => send({ type: 'resume' })}>
        {say.resume}
      </Button>
      <Row>
        <Button
          onClick={() =>
            send(hasStake ? { type: 'openPanel', panel: 'restart' } : { type: 'restart' })
          }
        >
          {say.restart}
        </Button>
        <Button onClick={() => send({ type: 'menu' })}>{say.menu}</Button>
      </Row>
      {!run.setup.game.rules.turnBased && !isLesson && <StepSwitch />}
      <Recap run={run} />
      <Links>
        <PanelButtons
          look="quiet"
          panels={[
            'assists',
            'settings',
            'log',
            transcriptOf(run, settings),
            !isLesson && 'share',
            'braille',
          ]}
        />
      </Links>
      <RunLabel run={run} />
    </Dialog>
  );
}
