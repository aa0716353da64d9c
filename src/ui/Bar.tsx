import { memo, type ReactNode } from 'react';
import { sentences } from '../engine/language.ts';
import {
  useChangeSettings,
  useChart,
  useDevice,
  useLanguage,
  useMessages,
  useSelector,
  useSend,
  useService,
  useSettings,
  useStatus,
} from './hooks.ts';
import { Button } from './parts/Button.tsx';
import { Icon, type IconName } from './parts/Icon.tsx';
import { capsFor, Keys, spokenKey, useKeyLines } from './parts/keys.tsx';

/** Apart from the caption, so that the keys are not named again at each message. */
const Hint = memo(function Hint(): ReactNode {
  const hint = useSelector((context) => context.hint);
  const lines = useKeyLines();
  const isTouch = useSelector((context) => context.isTouch);
  const caps = hint?.control && !isTouch ? capsFor(lines, hint.control) : [];
  const { say } = useLanguage();
  return (
    <>
      {hint && (
        <p aria-hidden>
          <Keys caps={caps} /> {hint.text}
        </p>
      )}
      <p aria-live="polite" className="sr-only">
        {hint && sentences(hint.text, caps.map((cap) => spokenKey(cap, say)).join(', '))}
      </p>
    </>
  );
});

/** The caption or the hint. A long caption grows upward, and a tap or a move puts it away. */
function Caption(): ReactNode {
  const settings = useSettings();
  const status = useStatus();
  const hasPanel = useSelector(({ panels }) => panels.length > 0);
  const { dismiss } = useService('messages');
  const { log, dismissed } = useMessages();
  const speech = log.at(-1);
  // What was said in play must not lie over the buttons of the screen that follows it.
  const isWanted = speech?.screen === status && (speech.isAsked || settings.captions);
  const isShown = isWanted && speech.id !== dismissed && !hasPanel;
  return (
    <div
      className="bg-page absolute bottom-0 left-0 flex min-h-11 w-full flex-col justify-center px-2 text-sm"
      onClick={dismiss}
    >
      <Hint />
      {/* The live region has already spoken it. */}
      {isShown && (
        <p aria-hidden className="font-bold">
          {speech.isAsked && (
            <span className="float-right cursor-pointer pl-2 text-xl leading-none">×</span>
          )}
          {speech.text}
        </p>
      )}
    </div>
  );
}

/** The strip along the bottom of every screen. */
export function Bar(): ReactNode {
  const { say } = useLanguage();
  const send = useSend();
  const changeSettings = useChangeSettings();
  const settings = useSettings();
  const status = useStatus();
  const isFullscreen = useSelector((context) => context.isFullscreen);
  const isUnsaved = useSelector((context) => context.isUnsaved);
  const toggleFullscreen = useDevice('toggleFullscreen');
  const isPlay = useChart((state) => state.matches({ running: 'playing' }));
  // In play one Tab leaves the game, and the pause screen has these buttons too.
  const tabIndex = isPlay ? -1 : undefined;
  const tool = (
    icon: IconName,
    label: string,
    onClick: () => void,
    isPressed?: boolean,
  ): ReactNode => (
    <button
      type="button"
      tabIndex={tabIndex}
      title={label}
      aria-label={label}
      aria-pressed={isPressed}
      className="text-soft hover:text-accent rounded-box grid size-11 flex-none cursor-pointer touch-manipulation place-items-center -outline-offset-3"
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div data-bar part="toolbar" className="flex flex-none flex-wrap items-end justify-end">
      {isUnsaved && (
        <div className="bg-panel flex w-full items-center justify-center gap-2 px-2 text-sm">
          <p role="alert">{say.storage.unsaved}</p>
          <Button
            look="quiet"
            className="flex-none"
            tabIndex={tabIndex}
            onClick={() => send({ type: 'dismissWarning' })}
          >
            {say.dismiss}
          </Button>
        </div>
      )}
      <div className={`relative flex-1 ${status === 'menu' ? '' : 'h-11 basis-[14em]'}`}>
        {status !== 'menu' && <Caption />}
      </div>
      <div className="flex">
        {tool('help', say.panels.help, () => send({ type: 'openPanel', panel: 'help' }))}
        {tool(
          settings.muted ? 'mute' : 'sound',
          say.mute,
          () => changeSettings({ muted: !settings.muted }),
          settings.muted,
        )}
        {toggleFullscreen && tool('fullscreen', say.fullscreen, toggleFullscreen, isFullscreen)}
        {isPlay
          ? tool('pause', say.pause, () => send({ type: 'pause' }))
          : status !== 'menu' && <span className="w-11" />}
      </div>
    </div>
  );
}
