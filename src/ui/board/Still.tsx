import { useMemo, type ReactNode } from 'react';
import type { Theme } from '../../storage/settings.ts';
import type { Frame } from '../../cabinet/reel.ts';
import { createStore } from '../../platform/store.ts';
import type { Game } from '../../engine/game.ts';
import type { GameState } from '../../engine/rules.ts';
import { Board } from './Board.tsx';

interface Props {
  readonly game: Game;
  /** The game's poster unless given. */
  readonly state?: GameState;
  readonly theme: Theme;
  readonly className: string;
}

/** One moment of a game, drawn by the real board. */
export function Still({ game, state, theme, className }: Props): ReactNode {
  const reel = useMemo(
    () =>
      createStore<Frame>({
        scene: game.view(state ?? game.poster()),
        previous: null,
        blend: 1,
        isCalm: true,
      }),
    [game, state],
  );
  return (
    <div
      className={`@container-size flex items-center justify-center overflow-hidden ${className}`}
    >
      <Board reel={reel} art={game.art} theme={theme} fit={state ? 'min' : 'max'} />
    </div>
  );
}
