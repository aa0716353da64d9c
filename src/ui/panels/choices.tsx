import type { ReactNode } from 'react';
import { currentGame } from '../../cabinet/controls/controls.ts';
import { choiceIn } from '../../cabinet/lobby.ts';
import { sentences } from '../../engine/language.ts';
import { shippedText } from '../../engine/level/read.ts';
import { useArcade } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog, PanelDialog } from '../parts/Screen.tsx';

export function Confirm(): ReactNode {
  const { cabinet, say } = useArcade();
  return (
    <Dialog title={say.panels.confirm} lead={say.confirm}>
      <Button onClick={cabinet.play}>{say.newGame}</Button>
      <Button look="main" onClick={cabinet.back}>
        {say.cancel}
      </Button>
    </Dialog>
  );
}

export function Levels(): ReactNode {
  const { cabinet, display, say } = useArcade();
  const game = currentGame(cabinet)?.game;
  return (
    <PanelDialog title={say.panels.levels}>
      {game?.levels.shipped.map(({ title }, i) => (
        <Button
          key={i}
          onClick={() =>
            cabinet.enter({
              ...choiceIn(display),
              level: shippedText(game, i, display.language.wordsOf(game)),
            })
          }
        >
          {title(display.language.wordsOf(game))}
        </Button>
      ))}
    </PanelDialog>
  );
}

export function Travel(): ReactNode {
  const { cabinet, display, say } = useArcade();
  const { flow } = cabinet;
  const { run } = flow.now();
  return (
    <PanelDialog title={say.panels.travel}>
      {run?.setup.game.guide
        .destinations(run.state, display.language.wordsOf(run.setup.game))
        .map(({ name, route }, i) => (
          <Button
            key={i}
            onClick={() => {
              flow.send({ type: 'resume' });
              flow.send({ type: 'travel', route });
            }}
          >
            {sentences(name).replace(/\.$/, '')}
          </Button>
        ))}
    </PanelDialog>
  );
}
