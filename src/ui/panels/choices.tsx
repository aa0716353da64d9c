import type { ReactNode } from 'react';
import { currentPlan } from '../../app/context.ts';
import { sentences } from '../../engine/language.ts';
import { shippedText } from '../../engine/level/read.ts';
import { useChoice, useLanguage, useSelector, useSend } from '../hooks.ts';
import { Button } from '../parts/Button.tsx';
import { PanelDialog } from '../parts/Screen.tsx';

export function Levels(): ReactNode {
  const send = useSend();
  const { say, wordsOf } = useLanguage();
  const choice = useChoice();
  const game = useSelector(currentPlan)?.game;
  return (
    <PanelDialog title={say.panels.levels}>
      {game?.levels.shipped.map(({ title }, i) => (
        <Button
          key={i}
          onClick={() =>
            send({
              type: 'choose',
              choice: {
                ...choice,
                level: shippedText(game, i, wordsOf(game)),
              },
            })
          }
        >
          {title(wordsOf(game))}
        </Button>
      ))}
    </PanelDialog>
  );
}

export function Travel(): ReactNode {
  const { say, wordsOf } = useLanguage();
  const send = useSend();
  const run = useSelector((context) => context.run);
  return (
    <PanelDialog title={say.panels.travel}>
      {run?.setup.game.guide
        .targets(run.state, wordsOf(run.setup.game))
        .map(({ name, route = [] }, i) => (
          <Button
            key={i}
            onClick={() => {
              send({ type: 'resume' });
              send({ type: 'travel', actions: route });
            }}
          >
            {sentences(name).replace(/\.$/, '')}
          </Button>
        ))}
    </PanelDialog>
  );
}
