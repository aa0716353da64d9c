import { useMemo, type ReactElement, type ReactNode } from 'react';
import { choiceIn, lobbyOf } from '../cabinet/lobby.ts';
import { useArcade, useFlow } from './context.ts';
import { PANELS } from './panels/index.ts';
import { IsTop } from './parts/Screen.tsx';
import { Stage } from './play/Stage.tsx';
import { End } from './screens/End.tsx';
import { Home } from './screens/Home.tsx';
import { Pause } from './screens/Pause.tsx';
import { Start } from './screens/Start.tsx';
import { Opening, Problem } from './screens/troubles.tsx';

/** The board, if there is a run, and the pile of screens over it. Only the top one shows. */
export function Screens(): ReactNode {
  const { cabinet, display, lang, say } = useArcade();
  const { status, panels, choices, refusal, opening } = display;
  const game = useFlow(({ run }) => run?.setup.game);
  const stoppedRun = useFlow((now) => (now.status === 'playing' || now.tape ? null : now.run));
  const choice = choiceIn(display);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- a level is read again only for these
  const { plan, problem } = useMemo(() => lobbyOf(display), [choice, lang]);

  const pile: ReactElement[] = [];
  const depth = `lobby${choices.length}`;
  if (stoppedRun) {
    pile.push(
      status === 'paused' ? (
        <Pause key={status} run={stoppedRun} />
      ) : (
        <End key={status} run={stoppedRun} />
      ),
    );
  } else if (problem && !game) {
    const leave = (): void => cabinet.enter({ ...choice, level: null, seed: null });
    pile.push(<Problem key={depth} message={problem} onLeave={leave} />);
  } else if (!game) pile.push(plan ? <Start key={depth} plan={plan} /> : <Home key={depth} />);
  for (const name of panels) {
    const Panel = PANELS[name];
    pile.push(<Panel key={name} />);
  }
  if (refusal)
    pile.push(<Problem key="refusal" message={say.run.refusals[refusal]} onLeave={cabinet.back} />);
  if (opening !== null) pile.push(<Opening key="opening" progress={opening} />);

  return (
    <>
      {game && <Stage key={game.id} game={game} isTop={pile.length === 0} />}
      {pile.map((screen) => (
        <IsTop.Provider key={screen.key} value={screen === pile.at(-1)}>
          {screen}
        </IsTop.Provider>
      ))}
    </>
  );
}
