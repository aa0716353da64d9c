import { MOST_LEVEL_CHARACTERS } from '../../engine/level/read.ts';
import { GAMES } from '../../games/all.ts';
import { createStore, type Store } from '../../platform/store.ts';
import { optionsIn } from '../address.ts';
import { loadDrafts, storeDrafts, type Drafts } from './drafts.ts';
import { sketchOf, textOf } from './sketch.ts';
import { blankOf, isStarter } from './starters.ts';

const MOST_UNDOS = 200;
const MOST_EARLIER = 30;

interface Work extends Drafts {
  readonly undos: readonly string[];
  readonly redos: readonly string[];
  readonly notice: 'opened' | 'tooLong' | 'unreadable' | null;
  readonly isUnsaved: boolean;
}

/** The draft, with its history and its storage. */
export interface Desk {
  readonly work: Store<Work>;
  /** Changes in a row that share a `gesture`, such as one drag, are undone together. */
  readonly edit: (text: string, gesture?: unknown) => void;
  /** Begins on another text, and sets the draft aside. */
  readonly open: (text: string) => void;
  readonly undo: () => void;
  readonly redo: () => void;
}

export function openDesk(): Desk {
  const first = loadDrafts() ?? { text: textOf(blankOf(sketchOf('', GAMES).game)), earlier: [] };
  const work = createStore<Work>({
    ...first,
    undos: [],
    redos: [],
    notice: null,
    isUnsaved: false,
  });
  let lastStored = first.text;
  let lastGesture: unknown;

  function show(text: string, changes: Partial<Work>, setAside?: string): void {
    const stored = loadDrafts();
    // A stored draft that this tab did not write is another tab's.
    const theirs = stored?.text === lastStored ? undefined : stored?.text;
    const displaced = [setAside ?? '', theirs ?? ''].filter(
      (it) => it.trim() && !isStarter(it, GAMES),
    );
    const all = new Set([...displaced, ...(stored?.earlier ?? []), ...work.get().earlier]);
    const earlier = [...all].slice(0, MOST_EARLIER);
    const isStored = storeDrafts({ text, earlier });
    if (isStored) lastStored = text;
    lastGesture = undefined;
    work.set({ text, earlier, isUnsaved: !isStored, notice: null, ...changes });
  }

  function remembered(): Partial<Work> {
    const { text, undos } = work.get();
    return { undos: [...undos.slice(1 - MOST_UNDOS), text], redos: [] };
  }

  function edit(text: string, gesture?: unknown): void {
    if (text === work.get().text) return;
    show(text, gesture !== undefined && gesture === lastGesture ? {} : remembered());
    lastGesture = gesture;
  }

  function open(given: string): void {
    if (given.length > MOST_LEVEL_CHARACTERS) return work.set({ notice: 'tooLong' });
    // A text area would do the same, and its lines have to be the ones that errors count.
    const text = given.replace(/\r\n?/g, '\n');
    const old = work.get().text;
    if (text !== old) show(text, { ...remembered(), notice: 'opened' }, old);
  }

  function undo(): void {
    const { text, undos, redos } = work.get();
    const older = undos.at(-1);
    if (older !== undefined) show(older, { undos: undos.slice(0, -1), redos: [...redos, text] });
  }

  function redo(): void {
    const { text, undos, redos } = work.get();
    const newer = redos.at(-1);
    if (newer !== undefined) show(newer, { undos: [...undos, text], redos: redos.slice(0, -1) });
  }

  function openLink(): void {
    const level = optionsIn({ search: '', hash: location.hash }).get('level');
    if (level === undefined) return;
    open(level);
    // Left in the address, the link would displace the draft again at each reload.
    history.replaceState(null, '', location.pathname + location.search);
  }

  openLink();
  addEventListener('hashchange', openLink);
  addEventListener('beforeunload', (event) => work.get().isUnsaved && event.preventDefault());
  return { work, edit, open, undo, redo };
}
