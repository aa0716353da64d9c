import type { ReactNode } from 'react';
import { currentGame } from '../../cabinet/controls/controls.ts';
import { choiceIn } from '../../cabinet/lobby.ts';
import { sentences } from '../../engine/language.ts';
import { shippedText } from '../../engine/level/read.ts';
import { useArcade } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Card, PanelCard } from '../parts/Screen.tsx';

export function Confirm(): ReactNode {
  const { cabinet, say } = useArcade();
  return (
    <Card title={say.panels.confirm} lead={say.confirm}>
      <Button onClick={cabinet.play}>{say.newGame}</Button>
      <Button look="main" onClick={cabinet.back}>
        {say.cancel}
      </Button>
    </Card>
  );
}

export function Levels(): ReactNode {
  const { cabinet, display, lang, say } = useArcade();
  const game = currentGame(cabinet)?.game;
  return (
    <PanelCard title={say.panels.levels}>
      {game?.levels.shipped.map(({ title }, i) => (
        <Button
          key={i}
          onClick={() => cabinet.enter({ ...choiceIn(display), level: shippedText(game, i, lang) })}
        >
          {title[lang]}
        </Button>
      ))}
    </PanelCard>
  );
}

export function Travel(): ReactNode {
  const { cabinet, lang, say } = useArcade();
  const { flow } = cabinet;
  const { run } = flow.now();
  return (
    <PanelCard title={say.panels.travel}>
      {run?.setup.game.guide.destinations(run.state, lang).map(({ name, route }, i) => (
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
    </PanelCard>
  );
}
