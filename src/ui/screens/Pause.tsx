import type { ReactNode } from 'react';
import { scoreEntryOf } from '../../storage/scores.ts';
import type { Display, Panel } from '../../cabinet/display.ts';
import type { Run } from '../../run/run.ts';
import { useArcade } from '../context.ts';
import { Button, Links, PanelButtons, Row } from '../parts/Button.tsx';
import { Facts } from '../parts/Facts.tsx';
import { StepSwitch } from '../parts/fields.tsx';
import { Dialog } from '../parts/Screen.tsx';
import { tagsOf } from './records.ts';

/** A terminal would have printed a turn-based game board after board. */
export function transcriptOf({ setup }: Run, { settings }: Display): Panel | false {
  return setup.game.rules.turnBased && settings.theme === 'ascii' && 'transcript';
}

export function Tags({ run }: { run: Run }): ReactNode {
  const tags = tagsOf(scoreEntryOf(run, 0), useArcade().say);
  return tags.length > 0 && <p className="text-soft text-center text-sm">{tags.join(' · ')}</p>;
}

export function Pause({ run }: { run: Run }): ReactNode {
  const { cabinet, display, say } = useArcade();
  return (
    <Dialog title={say.paused}>
      <Facts
        facts={[
          [say.score, run.state.score],
          [say.seed, run.setup.seed],
        ]}
      />
      <Tags run={run} />
      <Button look="main" onClick={cabinet.resume}>
        {say.resume}
      </Button>
      <Row>
        <Button onClick={() => cabinet.flow.send({ type: 'restart' })}>{say.restart}</Button>
        <Button onClick={cabinet.toMenu}>{say.menu}</Button>
      </Row>
      {!run.setup.game.rules.turnBased && <StepSwitch />}
      <Links>
        <PanelButtons
          look="quiet"
          panels={['assists', 'settings', 'log', transcriptOf(run, display), 'share']}
        />
      </Links>
    </Dialog>
  );
}
