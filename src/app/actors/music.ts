import { playTune } from '../../audio/music.ts';
import { observer } from './observer.ts';

/** Loops the game's tune, unless the music is off. */
export const music = observer(({ speaker }) => {
  let stopTune: (() => void) | null = null;

  function stop(): void {
    stopTune?.();
    stopTune = null;
  }

  return {
    update({ run, settings }) {
      const tune = !settings.muted && settings.music > 0 && run?.setup.game.tune(run.state);
      if (tune) stopTune ??= playTune(speaker, tune);
      else stop();
    },
    stop,
  };
});
