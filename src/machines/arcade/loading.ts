import { assign } from 'xstate';
import { missingParts } from './downloads.ts';
import { homeScreen } from './menu.ts';
import { arcade } from './setup.ts';

/** A download that is quicker than this shows no dialog. */
const QUIET_DOWNLOAD_MS = 400;

const requestLanguage = { type: 'request', params: { type: 'language' } } as const;

/** Carries out one request at a time. A new request replaces one that is under way. */
export const loading = arcade.createStateConfig({
  initial: 'idle',
  on: {
    request: {
      target: '.busy',
      actions: assign({ request: ({ event }) => event.request }),
    },
    attach: { actions: requestLanguage },
    detach: '.idle',
  },
  states: {
    idle: { id: 'idle', on: { languageWanted: { actions: requestLanguage } } },

    busy: {
      id: 'busy',
      initial: 'working',
      on: {
        cancel: 'cancelled',
        // The request starts again, in the new language.
        languageWanted: '.working',
      },
      states: {
        working: {
          tags: 'loading',
          invoke: { src: 'loader', input: ({ context }) => context },
          on: {
            progress: {
              target: '.slow',
              actions: assign({ progress: ({ event }) => event.progress }),
            },
            partsMissing: {
              target: 'downloading',
              actions: assign({ missingParts: ({ event }) => event.parts }),
            },
            refused: {
              target: 'failed',
              actions: assign({ failure: ({ event }) => event.failure }),
            },
            menuReady: '#idle',
            runReady: '#idle',
            replayReady: '#idle',
            panelReady: { target: '#idle', actions: 'pause' },
            nothingToOpen: '#idle',
          },
          initial: 'quick',
          states: { quick: {}, slow: { entry: 'pause' } },
        },

        downloading: {
          tags: 'loading',
          entry: 'pause',
          invoke: {
            src: 'download',
            input: ({ context }) => context.missingParts,
            onDone: 'working',
            // The cause is logged because it may not be the network: a module can throw as it loads.
            onError: {
              target: 'failed',
              actions: [
                assign({
                  failure: ({ event: { error } }) => ({ code: 'download', error }),
                }),
                ({ event }) => console.warn('grid-arcade:', event.error),
              ],
            },
          },
          initial: 'quick',
          states: { quick: { after: { [QUIET_DOWNLOAD_MS]: 'slow' } }, slow: { entry: 'pause' } },
        },

        failed: { entry: 'pause', on: { retry: 'working' } },
      },
    },

    // The menu can be used, and the chosen language goes on downloading behind it.
    cancelled: {
      entry: assign({
        menu: ({ context: { menu, options } }) => (menu.length > 0 ? menu : [homeScreen(options)]),
      }),
      always: {
        guard: ({ context }) => context.language.tag === context.settings.lang,
        target: 'idle',
      },
      invoke: {
        src: 'download',
        input: ({ context }) => missingParts(context.catalog, context.settings.lang),
        onDone: { actions: requestLanguage },
        onError: 'idle',
      },
      on: { languageWanted: { actions: requestLanguage } },
    },
  },
});
