import type { ReactNode } from 'react';
import { currentPlan } from '../../app/context.ts';
import { sentences } from '../../engine/language.ts';
import { useLanguage, useSelector } from '../hooks.ts';
import { PanelButtons, Row } from '../parts/Button.tsx';
import { Keys, spokenKey, useKeyLines } from '../parts/keys.tsx';
import { PanelDialog, Scroller } from '../parts/Screen.tsx';
import { PlayButtons } from '../screens/Setup.tsx';

export function Help(): ReactNode {
  const { lang, say, wordsOf } = useLanguage();
  const lines = useKeyLines();
  const game = useSelector(currentPlan)?.game;
  const texts = game && wordsOf(game).texts;
  return (
    <PanelDialog title={say.panels.help} lead={game?.texts[lang].goal}>
      <Scroller label={say.panels.help}>
        <ul className="mb-2 list-disc pl-5">
          {texts?.rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        <dl>
          {lines.map(({ binding, action, caps }) => (
            <div key={binding.id} className="border-edge flex justify-between gap-2 border-t py-1">
              <dt>{action}</dt>
              <dd className="text-right">
                <Keys caps={caps} />
              </dd>
            </div>
          ))}
        </dl>
        {[texts?.byEar, say.replayHelp, say.padHelp].map((text, i) => (
          <p key={i} className="text-soft mt-2 text-sm">
            {text}
          </p>
        ))}
      </Scroller>
      <Row>
        <PanelButtons panels={['keys', 'sounds']} />
      </Row>
    </PanelDialog>
  );
}

/** What "Play with a screen reader" has turned on, and the keys, as prose that is read out whole. */
export function Reader(): ReactNode {
  const { say, wordsOf } = useLanguage();
  const lines = useKeyLines();
  const plan = useSelector(({ setups }) => setups.at(-1)?.plan);
  const keys = lines
    .filter(({ binding }) => binding.id !== 'rewind' && binding.id !== 'mute')
    .map(({ action, caps }) => `${spokenKey(caps[0] ?? '', say)}, ${action.toLowerCase()}`);
  const lead = [say.readerIsOn, plan && wordsOf(plan.game).texts.byEar, sentences(...keys)].map(
    (text) =>
      text && (
        <p key={text} className="text-left text-sm">
          {text}
        </p>
      ),
  );
  return (
    <PanelDialog title={say.panels.reader} lead={lead}>
      {plan && <PlayButtons plan={plan} />}
      {plan && <PanelButtons panels={['sounds']} />}
    </PanelDialog>
  );
}
