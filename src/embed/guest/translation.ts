const isFont = (node: Node | null | undefined): node is Element => node?.nodeName === 'FONT';

/**
 * A page translator replaces each text node with a `<font>`, and the renderer goes on writing to
 * the node that it made. So that node is put back, empty. When the renderer next changes or
 * removes it, the old translation is dropped, and the translator sees the new text.
 */
export function surviveTranslation(frame: HTMLElement, signal: AbortSignal): void {
  const fonts = new WeakMap<Node, Element>();
  const originals = new WeakMap<Node, { node: Node; text: string | null }>();

  function keep(node: Node, font: Element): void {
    fonts.set(node, font);
    originals.set(font, { node, text: node.nodeValue });
    node.nodeValue = '';
    font.before(node);
  }

  function drop(node: Node): void {
    fonts.get(node)?.remove();
    fonts.delete(node);
  }

  function onRemoved(node: Node, record: MutationRecord): void {
    const [added] = record.addedNodes;
    const original = originals.get(node);
    if (original && fonts.get(original.node) === node) {
      // The visitor has gone back to the original language.
      fonts.delete(original.node);
      original.node.nodeValue ||= original.text;
      if (added?.nodeName === '#text' && added !== original.node) (added as Text).remove();
    } else if (node.nodeName === '#text' && !node.parentNode) {
      const font = [added, record.previousSibling, record.nextSibling].find(
        (it) => isFont(it) && !originals.has(it),
      );
      if (fonts.has(node)) drop(node);
      else if (isFont(font)) keep(node, font);
    }
  }

  const observer = new MutationObserver((records) => {
    for (const record of records) {
      if (record.type === 'characterData') drop(record.target);
      record.removedNodes.forEach((node) => onRemoved(node, record));
    }
    // The changes made here are not the renderer's.
    observer.takeRecords();
  });
  observer.observe(frame, { subtree: true, childList: true, characterData: true });
  signal.addEventListener('abort', () => observer.disconnect());
}
