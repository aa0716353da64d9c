import { createSpeaker, type Speaker } from '../audio/speaker.ts';
import { cardsIn, languageIn, type Catalog } from '../catalog/catalog.ts';
import { createFlow, type Flow } from '../flow/flow.ts';
import { createHeld, type Held } from '../input/held.ts';
import { createLayout, type Layout } from '../input/layout.ts';
import { createStore, type Store } from '../platform/store.ts';
import { openPlayerData, type PlayerData } from '../storage/player-data.ts';
import { chosenSettings, DEFAULT_SETTINGS, type Settings } from '../storage/settings.ts';
import type { Display, Options, Site } from './display.ts';
import { showHints } from './hints.ts';
import { createKeeper } from './keeper.ts';
import { createLauncher, deal, type Launcher } from './launcher.ts';
import { createNarrator, type Narrator } from './narrator.ts';
import { createNavigation, type Navigation } from './navigation.ts';
import { createOpener } from './opener.ts';
import { createReel, type Frame } from './reel.ts';
import { playSoundtrack } from './soundtrack.ts';

/** One arcade with no screen yet: the chart, wired to speech, sound and storage. */
export interface Cabinet extends Navigation, Launcher {
  readonly site: Site | null;
  readonly flow: Flow;
  readonly display: Store<Display>;
  readonly reel: Store<Frame>;
  readonly narrator: Narrator;
  readonly speaker: Speaker;
  readonly held: Held;
  readonly layout: Layout;
  readonly configure: (options: Options) => void;
  /** Records the player's own choice of settings. */
  readonly choose: (settings: Partial<Settings>) => void;
  /** Reads the data again. */
  readonly refresh: () => void;
  readonly pause: () => void;
  readonly resume: () => void;
  /** Pauses and saves, as the page may be about to go. */
  readonly suspend: () => void;
  /** Also stops every timer and sound. The run stays, in case the element comes back. */
  readonly shutDown: () => void;
  readonly crash: (error: unknown) => void;
}

const RUN_OPTIONS = ['game', 'seed', 'level', 'players', 'replay', 'storage'] as const;

export function createCabinet(catalog: Catalog, first: Options, site: Site | null): Cabinet {
  const held = createHeld();
  const speaker = createSpeaker();
  const flow = createFlow(
    { poll: (players) => held.poll(players), deal: (plan) => deal(plan, display) },
    crash,
  );
  const display: Store<Display> = createStore<Display>({
    options: first,
    catalog,
    language: languageIn(catalog, 'en'),
    choices: [first],
    panels: [],
    status: 'menu',
    data: archiveFor(first),
    settings: DEFAULT_SETTINGS,
    revision: 0,
    opening: null,
    refusal: null,
    scoreId: null,
    hint: null,
    isUnsaved: false,
    isTouch: false,
    isFullscreen: false,
    hasCrashed: false,
  });
  const keeper = createKeeper(flow, display);
  const opener = createOpener(display, crash);
  const navigation = createNavigation(flow, display, opener);
  const launcher = createLauncher(flow, display, opener, keeper);
  const reel = createReel(flow, display);
  const narrator = createNarrator(flow, display);

  function archiveFor({ storage }: Options): PlayerData {
    let isTold = false;
    return openPlayerData(storage, cardsIn(catalog), () => {
      if (!isTold) display.set({ isUnsaved: true });
      isTold = true;
    });
  }

  function crash(error: unknown): void {
    console.error('grid-arcade:', error);
    if (display.get().hasCrashed) return;
    display.set({ hasCrashed: true });
    shutDown();
  }

  function refresh(): void {
    const { data, options, revision } = display.get();
    const settings = { ...DEFAULT_SETTINGS, ...options.defaults, ...chosenSettings(data.entries) };
    const { music, effects, cues, muted, mode, speed, autoFire, noDamage, noTimeLimit } = settings;
    speaker.setVolumes(muted ? { music: 0, effects: 0, cues: 0 } : { music, effects, cues });
    display.set({ settings, language: languageIn(catalog, settings.lang), revision: revision + 1 });
    const style = { step: mode === 'step', speed, autoFire, noDamage, noTimeLimit };
    flow.send({ type: 'restyle', style });
  }

  function choose(settings: Partial<Settings>): void {
    display.get().data.choose(settings);
    refresh();
  }

  function pause(): void {
    flow.send({ type: 'pause' });
  }

  function suspend(): void {
    held.releaseAll();
    pause();
    keeper.flush();
  }

  function shutDown(): void {
    opener.cancel();
    suspend();
    reel.stop();
    speaker.close();
  }

  flow.listen(({ status }, news, before) => {
    const isNewRun = news.some(({ type }) => type === 'dealt');
    if (status === before.status && !isNewRun) return;
    held.releaseAll();
    const { revision } = display.get();
    display.set({ status, revision: revision + 1, ...(status === 'playing' && { panels: [] }) });
  });
  showHints(flow, display, choose);
  playSoundtrack(flow, display, speaker);
  refresh();

  return {
    ...navigation,
    ...launcher,
    site,
    flow,
    display,
    reel,
    narrator,
    speaker,
    held,
    layout: createLayout(),
    choose,
    refresh,
    pause,
    suspend,
    shutDown,
    crash,
    configure(options) {
      const old = display.get().options;
      const isAnotherRun = RUN_OPTIONS.some((name) => options[name] !== old[name]);
      display.set({
        options,
        ...(options.storage !== old.storage && { data: archiveFor(options) }),
      });
      if (isAnotherRun) navigation.toMenu();
      refresh();
      if (isAnotherRun && options.replay !== null) launcher.watch(options.replay);
    },
    resume: () => flow.send({ type: 'resume' }),
  };
}
