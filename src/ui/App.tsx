import { Component, useLayoutEffect, type CSSProperties, type ReactNode } from 'react';
import { currentGame } from '../cabinet/controls/controls.ts';
import type { Mounted } from '../cabinet/mount.ts';
import { Announcer } from './Announcer.tsx';
import { Bar } from './Bar.tsx';
import { CabinetContext, useArcade } from './context.ts';
import { Screens } from './Screens.tsx';
import { Crashed } from './screens/troubles.tsx';

interface GuardProps {
  readonly onCrash: (error: unknown) => void;
  readonly children: ReactNode;
}

/** Hands an error in drawing to the cabinet, which then shows the way to restart. */
class Guard extends Component<GuardProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onCrash(error);
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}

function Frame({ onRestart }: { onRestart: () => void }): ReactNode {
  const { cabinet, display, lang } = useArcade();
  const { settings, hasCrashed } = display;
  useLayoutEffect(() => cabinet.focus.settle());
  const accent = hasCrashed ? undefined : currentGame(cabinet)?.game.accent;
  return (
    <div
      lang={lang}
      data-theme={settings.theme}
      className="flex h-full flex-col"
      style={{ '--game': accent } as CSSProperties}
    >
      {hasCrashed ? (
        <Crashed onRestart={onRestart} />
      ) : (
        <Guard onCrash={cabinet.crash}>
          <div className="relative min-h-0 flex-1">
            <Screens />
          </div>
          <Announcer />
          <Bar />
        </Guard>
      )}
    </div>
  );
}

export function App({
  cabinet,
  onRestart,
}: {
  cabinet: Mounted;
  onRestart: () => void;
}): ReactNode {
  return (
    <CabinetContext.Provider value={cabinet}>
      <Frame onRestart={onRestart} />
    </CabinetContext.Provider>
  );
}
