import type { ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import { useDeviceState, useHasOnScreenControls, usePlan } from '../hooks.ts';
import { PanelButtons, Row } from '../parts/Button.tsx';
import { Icon, iconOf } from '../parts/Icon.tsx';
import { useKeyActions } from '../parts/key-actions.ts';
import { Keys } from '../parts/keys.tsx';
import { touchControlsOf, useTouchCommands } from '../play/TouchControls.tsx';
import { useWholeLanguage } from '../whole-language.ts';
import { PanelDialog } from './PanelDialog.tsx';

function HelpLine({ action, children }: { action: string; children: ReactNode }): ReactNode {
  return (
    <div className="border-edge flex justify-between gap-2 border-t py-1">
      <dt>{action}</dt>
      <dd className="text-end">{children}</dd>
    </div>
  );
}

function KeyLines(): ReactNode {
  const { say } = useWholeLanguage();
  const lines = [...useKeyActions(), { action: say.readBoard, caps: [say.cursorKeys] }];
  return lines.map(
    ({ action, caps }) =>
      caps.length > 0 && (
        <HelpLine key={action} action={action}>
          <Keys caps={caps} />
        </HelpLine>
      ),
  );
}

/** Lists exactly the buttons that are on the screen during play. */
function TouchLines({ game }: { game: Game }): ReactNode {
  const { say, textsOf } = useWholeLanguage();
  const commands = useTouchCommands(game);
  return (
    <>
      {touchControlsOf(game).map((control) => (
        <HelpLine key={control} action={textsOf(game).controls[control] ?? ''}>
          <kbd role="img" aria-label={textsOf(game).controls[control]}>
            <Icon name={iconOf(game, control)} className="inline size-[1.3em] stroke-2" />
          </kbd>
        </HelpLine>
      ))}
      {commands.map((name) => (
        <HelpLine key={name} action={name === 'cursor' ? say.readBoard : say.commands[name]}>
          <Keys caps={[say.touch[name]]} />
        </HelpLine>
      ))}
    </>
  );
}

export function Help(): ReactNode {
  const { say, wordsOf, textsOf } = useWholeLanguage();

  const { game, level } = usePlan() ?? {};
  const texts = game && wordsOf(game).texts;
  const goal = game && ((level && textsOf(game).levelGoal) ?? textsOf(game).goal);
  const { isTouch } = useDeviceState();
  const hasControls = useHasOnScreenControls();
  const padButtons = (['fire', 'use'] as const).flatMap((control, i) => {
    const action = game?.keys[0]?.[0]?.[control] && textsOf(game).controls[control];
    return action ? say.padButton(i ? 'X' : 'A', action) : [];
  });
  return (
    <PanelDialog isMostlyText title={say.panels.help} lead={goal}>
      <ul className="list-disc ps-5">
        {texts?.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <Row>
        <PanelButtons look="small" panels={[!!game && 'things', 'keys', 'sounds']} />
      </Row>
      <dl>
        {hasControls && game && <TouchLines game={game} />}
        {!isTouch && <KeyLines />}
      </dl>
      {game && (
        <p>
          {game.rules.turnBased || game.isAdded ? say.pointingHelp.turns : say.pointingHelp.action}
        </p>
      )}
      {[say.stepHelp, texts?.byEar, say.replayHelp, [say.padHelp, ...padButtons].join(' ')].map(
        (text, i) => (
          <p key={i} className="text-soft text-sm">
            {text}
          </p>
        ),
      )}
    </PanelDialog>
  );
}
