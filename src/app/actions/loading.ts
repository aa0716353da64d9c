import { gamesIn, languageIn } from '../../catalog/catalog.ts';
import { readLevel } from '../../engine/level/read.ts';
import { readRecording } from '../../run/format.ts';
import type { Save } from '../../storage/saves.ts';
import { requestedSave, type Context } from '../context.ts';
import { missingParts } from '../downloads.ts';
import type { Choice } from '../options.ts';
import { setupFor } from '../run-setup.ts';
import { action, type Update } from './action.ts';

function enter(choice: Choice, context: Context): Update {
  return { setups: [...context.setups, setupFor(choice, context)], panels: [] };
}

function requestRecording(source: string | Uint8Array, { data }: Context, save?: Save): Update {
  return { request: { type: 'recording', recording: readRecording(source, data.cards), save } };
}

export const loadingActions = {
  requestSetup: action<'choose'>((_, { choice }) => ({ request: { type: 'setup', choice } })),
  requestLevel: action<'openLevel'>((_, { source }) => ({ request: { type: 'level', source } })),
  requestAllGames: action(() => ({ request: { type: 'allGames' } })),
  requestStart: action(() => ({ request: { type: 'start' } })),
  requestReplay: action<'watch'>((context, { source }) => requestRecording(source, context)),
  requestSavedRun: action<'continue'>((context, { save }) =>
    requestRecording(save.run, context, save),
  ),
  requestOptionsReplay: action((context) => {
    const { replay } = context.options;
    return replay === null ? { request: null } : requestRecording(replay, context);
  }),
  dropRequest: action(() => ({ request: null })),

  /** Switches to the chosen language, and takes in the games that have arrived. */
  useDownloads: action(({ catalog, settings: { lang } }) => ({
    language: languageIn(catalog, lang),
    games: gamesIn(catalog, lang),
  })),
  /** The options' own screen, or the menu of all games if theirs could not be downloaded. */
  showOptionsSetupIfNone: action((context) => {
    const { setups, options } = context;
    if (setups.length > 0) return undefined;
    const isLoaded = missingParts({ ...context, request: null }).length === 0;
    return {
      setups: [setupFor(isLoaded ? options : { ...options, game: null, level: null }, context)],
    };
  }),
  enterRequestedSetup: action((context) => {
    const { request, games, data, options } = context;
    if (request?.type === 'setup') return enter(request.choice, context);
    if (request?.type !== 'level') return undefined;
    const reading = readLevel(request.source, { games, cards: data.cards });
    if (!reading.ok) return { levelFault: reading.fault };
    return enter({ ...options, game: null, level: reading.level.text }, context);
  }),

  resetProgress: action(() => ({ progress: 0 })),
  showProgress: action<'progress'>((_, { progress }) => ({ progress })),
  refuseRun: action<'refuse'>((_, { fault }) => ({ refusal: fault })),
  refuseDownload: action(() => ({ refusal: 'download' })),
  /** The menu then tells of it, and offers it for download. */
  setDamagedSaveAside: action((context) => {
    const { data, revision } = context;
    const save = requestedSave(context);
    if (save) data.setAside({ key: `save/${save.id}`, text: save.text, damage: 'damaged' });
    return { revision: revision + 1 };
  }),
};
