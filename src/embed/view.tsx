import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { App } from '../app/app.ts';
import { mount } from '../app/mount.ts';
import type { Site } from '../app/options.ts';
import type { Focus } from '../input/focus.ts';
import { Root } from '../ui/Root.tsx';
import { adoptStyles } from './styles.ts';

/** An app, drawn in a shadow root. */
export interface View {
  readonly focus: Focus;
  /** The document that it listens to. */
  readonly page: Document;
  close(): void;
}

const REGISTRY = 'customElementRegistry';

export function openView(
  shadow: ShadowRoot,
  app: App,
  site: Site | null,
  onRestart: () => void,
): View {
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
  const devices = mount(app, frame, site, life.signal);
  // A React root of its own: nothing that happens in here reaches the host's tree.
  const root = createRoot(frame);
  // Drawn before the next key can come, but not in the middle of the host's own render.
  queueMicrotask(() => {
    if (life.signal.aborted) return;
    flushSync(() =>
      root.render(<Root connection={{ app, devices, site }} onRestart={onRestart} />),
    );
  });
  return {
    focus: devices.focus,
    page,
    close() {
      life.abort();
      root.unmount();
    },
  };
}
