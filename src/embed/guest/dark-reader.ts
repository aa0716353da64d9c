/**
 * Dark Reader puts sheets of its own in each shadow root, which repaint drawings and wash out the
 * board. The arcade has its own dark colours, so they are switched off.
 */
export function keepOwnColours(shadow: ShadowRoot, signal: AbortSignal): void {
  const observer = new MutationObserver(() => {
    for (const child of shadow.children)
      if (child.matches('style.darkreader')) child.setAttribute('media', 'not all');
  });
  observer.observe(shadow, { childList: true });
  signal.addEventListener('abort', () => observer.disconnect());
}
