import { createRoot } from 'react-dom/client';
import { type Cabinet } from '../cabinet/cabinet.ts';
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

export function openView(shadow: ShadowRoot, cabinet: Cabinet, onRestart: () => void): View {
  const page = shadow.ownerDocument;
  const spacer = Object.assign(page.createElement('div'), { className: 'spacer' });
  const frame = Object.assign(page.createElement('div'), { className: 'frame', tabIndex: -1 });
  frame.setAttribute('part', 'frame');
  adoptStyles(shadow);
  shadow.replaceChildren(spacer, frame);

  const life = new (page.defaultView ?? window).AbortController();
  const mounted = mount(cabinet, frame, life.signal);
  // A React root of its own: nothing that happens in here reaches the host's tree.
  const root = createRoot(frame);
  root.render(<App cabinet={mounted} onRestart={onRestart} />);
  return {
    cabinet: mounted,
    page,
    close() {
      life.abort();
      root.unmount();
    },
  };
}
