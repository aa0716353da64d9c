import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Cabinet } from '../cabinet/cabinet.ts';
import { mount, type Mounted } from '../cabinet/mount.ts';
import { App } from '../ui/App.tsx';
import { adoptStyles } from './styles.ts';

/** A cabinet, drawn in a shadow root. */
export interface View {
  readonly cabinet: Mounted;
  /** The document that it listens to. */
  readonly page: Document;
  close(): void;
}

const REGISTRY = 'customElementRegistry';

export function openView(shadow: ShadowRoot, cabinet: Cabinet, onRestart: () => void): View {
  const page = shadow.ownerDocument;
  // In Chromium a shadow root that moves to another document keeps its old element registry, and
  // hands it down. Preact then asks the new document for nodes of that registry, which throws.
  const isStray = Reflect.get(shadow, REGISTRY) !== Reflect.get(page, REGISTRY);
  const options: object = isStray ? { [REGISTRY]: null } : {};
  const div = (className: string): HTMLDivElement =>
    Object.assign(page.createElement('div', options), { className });
  const [holder, frame] = [div('holder'), div('frame')];
  frame.tabIndex = -1;
  frame.setAttribute('part', 'frame');
  holder.append(div('spacer'), frame);
  adoptStyles(shadow);
  shadow.replaceChildren(holder);

  const life = new (page.defaultView ?? window).AbortController();
  const mounted = mount(cabinet, frame, life.signal);
  // A React root of its own: nothing that happens in here reaches the host's tree.
  const root = createRoot(frame);
  // Drawn before the next key can come, but not in the middle of the host's own render.
  queueMicrotask(() => {
    if (life.signal.aborted) return;
    flushSync(() => root.render(<App cabinet={mounted} onRestart={onRestart} />));
  });
  return {
    cabinet: mounted,
    page,
    close() {
      life.abort();
      root.unmount();
    },
  };
}
