import { useLayoutEffect, useState, type ReactNode } from 'react';
import { currentGame, currentKeymap, keymapName } from '../../cabinet/controls/controls.ts';
import { gamesIn } from '../../catalog/catalog.ts';
import { bindingFor, type Rebindings } from '../../input/keymap.ts';
import { useArcade } from '../context.ts';
import { Button, Row } from '../parts/Button.tsx';
import { keyLines, Keys, spokenKey } from '../parts/keys.tsx';
import { PanelDialog, Result } from '../parts/Screen.tsx';

export function Rebinding(): ReactNode {
  const arcade = useArcade();
  const { cabinet, display, lang, say } = arcade;
  const games = gamesIn(display.catalog);
  const fixed = currentGame(cabinet);
  const [picked, setPicked] = useState(games[0]);
  const [waiting, setWaiting] = useState<string | null>(null);
  const [result, setResult] = useState('');
  const current = fixed ?? (picked && { game: picked, players: 1 });
  const name = current ? keymapName(current.game, current.players) : '';
  const lines = keyLines(arcade, current);
  const actionOf = (id: string): string =>
    lines.find(({ binding }) => binding.id === id)?.action ?? '';

  function finish(message: string, chosen?: Rebindings): void {
    if (chosen) cabinet.choose({ keys: { ...display.settings.keys, [name]: chosen } });
    setWaiting(null);
    setResult(message);
  }

  function bind(id: string, event: KeyboardEvent): void {
    const { code, key } = event;
    if (key === 'Escape') return finish('');
    const label = spokenKey(/^\S$/.test(key) ? key.toUpperCase() : code, say);
    const owner = bindingFor(event, currentKeymap(cabinet, current), cabinet.layout);
    if (key === 'Enter' || !code) setResult(say.keyReserved(label));
    else if (owner && owner.id !== id) setResult(say.keyTaken(label, actionOf(owner.id)));
    else
      finish(say.keyBound(label, actionOf(id)), {
        ...display.settings.keys[name],
        [id]: { code, key },
      });
  }

  useLayoutEffect(() => {
    cabinet.catcher.onKey = waiting === null ? null : (event) => bind(waiting, event);
    return () => void (cabinet.catcher.onKey = null);
  });

  return (
    <PanelDialog title={say.panels.keys} lead={fixed?.game.texts[lang].title}>
      {!fixed && (
        <Row>
          {games.map((game) => (
            <Button
              key={game.id}
              aria-pressed={game === picked}
              className="text-sm aria-pressed:underline"
              onClick={() => setPicked(game)}
            >
              {game.texts[lang].title}
            </Button>
          ))}
        </Row>
      )}
      <div className="grid gap-1">
        {lines.map(({ binding: { id }, action, caps }) => (
          <div key={id} className="grid">
            <Button
              className="justify-between text-left"
              onBlur={() => waiting === id && finish('')}
              onClick={() => {
                setWaiting(id);
                setResult(say.pressKey(action));
              }}
            >
              {action} {waiting === id ? '…' : <Keys caps={caps} />}
            </Button>
            {waiting === id && (
              <p aria-hidden className="text-accent p-1 text-sm">
                {result}
              </p>
            )}
          </div>
        ))}
      </div>
      <Result>{result}</Result>
      <Button onClick={() => finish(say.keysReset, {})}>{say.resetKeys}</Button>
    </PanelDialog>
  );
}
