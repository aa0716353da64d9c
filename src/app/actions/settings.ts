import { chosenSettings, DEFAULT_SETTINGS } from '../../storage/settings.ts';
import { action } from './action.ts';

export const settingsActions = {
  /** `data` comes with the event's options when they name another storage. */
  applyOptions: action<'configure'>((context, { options, data = context.data }) => ({
    options,
    data,
  })),
  storeSettings: action<'changeSettings'>(({ data }, { settings }) => void data.choose(settings)),
  /** The player's own choices, over the options, over the defaults. */
  readSettings: action(({ data, options, settings: old, revision }) => {
    const settings = { ...DEFAULT_SETTINGS, ...options.defaults, ...chosenSettings(data.entries) };
    const { mode, speed, autoFire, noDamage, noTimeLimit } = settings;
    return {
      settings,
      playOptions: { step: mode === 'step', speed, autoFire, noDamage, noTimeLimit },
      revision: revision + 1,
      raise: [
        { type: 'settingsRead' },
        ...(settings.lang === old.lang ? [] : [{ type: 'languageChanged' } as const]),
      ],
    };
  }),
  redraw: action(({ revision }) => ({ revision: revision + 1 })),

  saveNow: action(() => ({ news: [{ type: 'pageHidden' }] })),
  showScore: action<'ranked'>(({ revision }, { scoreId }) => ({ scoreId, revision: revision + 1 })),
  warnUnsaved: action(() => ({ isUnsaved: true })),
  dismissWarning: action(() => ({ isUnsaved: false })),

  noteTouch: action<'touch'>((_, { isTouch }) => ({ isTouch })),
  noteFullscreen: action<'fullscreen'>((_, { isFullscreen }) => ({ isFullscreen })),
  reportCrash: action<'crash'>((_, { error }) => void console.error('grid-arcade:', error)),
};
