import { useEffect, useState } from 'react';

/** The words of an element itself, without those of the elements in it. */
function ownText(element: Element): string {
  const texts = [...element.childNodes].map((node) =>
    node.nodeName === '#text' ? node.nodeValue : '',
  );
  return `${element.getAttribute('aria-label') ?? ''}${texts.join('')}`;
}

/**
 * In a language with gaps, gives each text the `lang` that it is really in, so that a screen reader
 * changes its voice. Components deal in plain strings, so this goes by what is on the page.
 */
export function useLanguageMarks(
  tagOf?: (text: string) => string,
): (root: HTMLElement | null) => void {
  const [root, setRoot] = useState<HTMLElement | null>(null);
  useEffect(() => {
    if (!root || !tagOf) return;
    const markAll = (node: Node | null): void => {
      const top = node?.nodeName === '#text' ? node.parentElement : (node as Element | null);
      for (const element of top ? [top, ...top.querySelectorAll('*')] : []) {
        const text = ownText(element);
        const isOurs = !element.hasAttribute('lang') || element.hasAttribute('data-marked');
        if (!isOurs || !/\p{L}{2}/u.test(text)) continue;
        element.setAttribute('data-marked', '');
        element.setAttribute('lang', tagOf(text));
      }
    };
    const observer = new MutationObserver((records) => {
      for (const { type, target, addedNodes } of records) {
        if (type === 'childList') addedNodes.forEach(markAll);
        else markAll(target);
      }
    });
    observer.observe(root, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['aria-label'],
    });
    markAll(root);
    return () => {
      observer.disconnect();
      for (const element of root.querySelectorAll('[data-marked]')) element.removeAttribute('lang');
    };
  }, [root, tagOf]);
  return setRoot;
}
