import { openArchive, type Archive } from '../archive/archive.ts';
import { type Save } from '../archive/saves.ts';
import { chosenSettings, DEFAULT_SETTINGS, type Settings } from '../archive/settings.ts';
import { type Game } from '../engine/game.ts';
import { createFlow, type Flow } from '../flow/flow.ts';
import { createHeld, type Held } from '../platform/held.ts';
import { createLayout, type Layout } from '../platform/layout.ts';
import { createSpeaker, type Speaker } from '../platform/speaker.ts';
import { readRecording } from '../run/format.ts';
import { type Run } from '../run/run.ts';
import { runFor, type Plan } from '../run/seed.ts';
import { type Choice, type Display, type Options, type Panel, type Site } from './display.ts';
import { showHints } from './hints.ts';
import { createKeeper } from './keeper.ts';
import { choiceIn, lobbyOf, savesFor } from './lobby.ts';
import { createNarrator, type Narrator } from './narrator.ts';
import { createOpener } from './opener.ts';
import { createReel, type Frame } from './reel.ts';
import { playSoundtrack } from './soundtrack.ts';
import { createStore, type Store } from './store.ts';

/** One arcade with no screen yet: the chart, wired to speech, sound and storage. */
export interface Cabinet {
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
  /** Reads the archive again. */
  readonly refresh: () => void;
  /** Goes into a start screen. */
  readonly enter: (choice: Choice) => void;
  /** Changes the start screen that is showing. */
  readonly amend: (changes: Partial<Choice>) => void;
  readonly open: (panel: Panel) => void;
  /** Closes the top panel, or leaves the start screen. Says whether there was anything to leave. */
  readonly back: () => boolean;
  readonly toMenu: () => void;
  /** Starts a new run of the chosen game, without asking. */
  readonly start: () => void;
  readonly pause: () => void;
  readonly resume: () => void;
  readonly reopen: (save: Save) => void;
  readonly watch: (text: string | Uint8Array) => void;
  /** Pauses and saves, as the page may be about to go. */
  readonly suspend: () => void;
  /** Also stops every timer and sound. The run stays, in case the element comes back. */
  readonly shutDown: () => void;
  readonly crash: (error: unknown) => void;
}

const RUN_OPTIONS = ['game', 'seed', 'level', 'players', 'replay', 'storage'] as const;

export function createCabinet(games: readonly Game[], first: Options, site: Site | null): Cabinet {
  const held = createHeld();
  const speaker = createSpeaker();
  const flow = createFlow({ poll: (players) => held.poll(players), deal }, crash);
  const display = createStore<Display>({
    options: first,
    choices: [first],
    panels: [],
    status: 'menu',
    archive: archiveFor(first),
    settings: DEFAULT_SETTINGS,
    revision: 0,
    opening: null,
    refusal: null,
    scoreId: null,
    log: [],
    hint: null,
    isUnsaved: false,
    isTouch: false,
    isFullscreen: false,
    hasCrashed: false,
  });
  const keeper = createKeeper(flow, display);
  const opener = createOpener(display, crash);
  const reel = createReel(flow, display);
  const narrator = createNarrator(flow, display);

  function archiveFor({ storage }: Options): Archive {
    let isTold = false;
    return openArchive(storage, games, () => {
      if (!isTold) display.set({ isUnsaved: true });
      isTold = true;
    });
  }

  function deal(plan: Plan): Run {
    const { archive, settings } = display.get();
    const run = runFor(plan, settings.lastSeeds[plan.game.id]);
    if (plan.seed === null) {
      const lastSeeds = { ...settings.lastSeeds, [plan.game.id]: run.setup.seed };
      archive.choose({ lastSeeds });
      display.set({ settings: { ...settings, lastSeeds } });
    }
    return run;
  }

  function crash(error: unknown): void {
    console.error('grid-arcade:', error);
    if (display.get().hasCrashed) return;
    display.set({ hasCrashed: true });
    shutDown();
  }

  function refresh(): void {
    const { archive, options, revision } = display.get();
    const settings = { ...DEFAULT_SETTINGS, ...options.defaults, ...chosenSettings(archive.shelf) };
    const { music, effects, cues, muted, mode, speed, autoFire, noDamage, noTimeLimit } = settings;
    speaker.setVolumes(muted ? { music: 0, effects: 0, cues: 0 } : { music, effects, cues });
    display.set({ settings, revision: revision + 1 });
    const style = { step: mode === 'step', speed, autoFire, noDamage, noTimeLimit };
    flow.send({ type: 'restyle', style });
  }

  function choose(settings: Partial<Settings>): void {
    display.get().archive.choose(settings);
    refresh();
  }

  function toMenu(): void {
    opener.cancel();
    flow.send({ type: 'menu' });
    display.set({ choices: [display.get().options], panels: [], refusal: null });
  }

  function watch(text: string | Uint8Array): void {
    const recording = readRecording(text, games);
    if (typeof recording === 'string') return display.set({ refusal: recording });
    opener.open(recording, (tape) => {
      display.set(tape ? { panels: [], refusal: null } : { refusal: 'mismatch' });
      if (tape) flow.send({ type: 'watch', tape });
    });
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
    toMenu,
    watch,
    pause,
    suspend,
    shutDown,
    crash,
    configure(options) {
      const old = display.get().options;
      const isAnotherRun = RUN_OPTIONS.some((name) => options[name] !== old[name]);
      display.set({
        options,
        ...(options.storage !== old.storage && { archive: archiveFor(options) }),
      });
      if (isAnotherRun) toMenu();
      refresh();
      if (isAnotherRun && options.replay !== null) watch(options.replay);
    },
    enter: (choice) => display.set({ choices: [...display.get().choices, choice], panels: [] }),
    amend(changes) {
      const { choices } = display.get();
      display.set({
        choices: [...choices.slice(0, -1), { ...choiceIn(display.get()), ...changes }],
      });
    },
    open(panel) {
      pause();
      const panels = display.get().panels.filter((it) => it !== panel);
      display.set({ panels: [...panels, panel], refusal: null });
    },
    back() {
      const { panels, choices, status, refusal, opening } = display.get();
      if (opening !== null) opener.cancel();
      else if (refusal) display.set({ refusal: null });
      else if (panels.at(-1) === 'travel') flow.send({ type: 'resume' });
      else if (panels.length > 0) display.set({ panels: panels.slice(0, -1) });
      else if (status === 'menu' && choices.length > 1)
        display.set({ choices: choices.slice(0, -1) });
      else return false;
      return true;
    },
    start() {
      const plan = lobbyOf(display.get()).plan ?? flow.now().plan;
      if (!plan) return;
      opener.cancel();
      display.set({ refusal: null });
      // In mid-run the keeper replaces its own save, and must leave another tab’s alone.
      const isMidRun = flow.now().plan !== null;
      keeper.replaceNext(isMidRun ? undefined : savesFor(display.get(), plan).own[0]);
      flow.send({ type: 'start', plan });
    },
    resume: () => flow.send({ type: 'resume' }),
    reopen(save) {
      opener.open(save.recording, (tape) => {
        if (!tape) {
          display
            .get()
            .archive.setAside({ key: `save/${save.id}`, text: save.text, damage: 'damaged' });
          return refresh();
        }
        const run = tape.last;
        keeper.adopt(save, run);
        display.set({ panels: [] });
        flow.send({
          type: 'reopen',
          run,
          plan: { ...run.setup, seed: save.isSeedFixed ? run.setup.seed : null },
        });
      });
    },
  };
}
