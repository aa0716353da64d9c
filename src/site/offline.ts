import { succeeds } from '../platform/attempt.ts';

/** Makes the site installable and keeps a copy of it. A framed copy is a guest, and does neither. */
export function keepOffline(): void {
  // A worker would hide every edit from the development server.
  if (window.parent !== window || !import.meta.env.PROD) return;
  const link = Object.assign(document.createElement('link'), {
    rel: 'manifest',
    href: 'manifest.webmanifest',
  });
  document.head.append(link);
  // Plain HTTP and some private windows have no service workers. The site then needs the network.
  void succeeds(() => navigator.serviceWorker.register('sw.js'));
}
