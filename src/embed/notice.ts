import { fire, whenListened } from './events/fire.ts';
import { openFrame } from './frame.ts';
import { firstLang, pageLang } from './lang.ts';
import { NOTICE_WORDS, type Notice } from './notice-words.ts';
import css from './notice.css?inline';

/** Fills the element with a line and a button, with no help from the arcade. Returns the line. */
export function showNotice(element: HTMLElement, notice: Notice, onPress?: () => void): string {
  const lang = firstLang(element.lang, pageLang(element));
  const { text, button: label } = NOTICE_WORDS[lang][notice];
  const page = element.ownerDocument;
  const hadFocus = element.matches(':focus-within');
  const card = Object.assign(page.createElement('div'), { lang, className: 'notice' });
  card.dataset.theme = element.getAttribute('theme')?.trim().toLowerCase() ?? '';
  const line = Object.assign(page.createElement('p'), { textContent: text });
  if (notice !== 'waiting') line.setAttribute('role', 'alert');
  const button = Object.assign(page.createElement('button'), {
    textContent: label,
    tabIndex: 0,
    onclick: onPress,
  });
  card.append(line, ...(onPress ? [button] : []));
  openFrame(element, css).append(card);
  if (hadFocus) button.focus({ preventScroll: true });
  return text;
}

/** Tells both the visitor and the host. */
export function showFailure(element: HTMLElement, code: Notice, onRetry?: () => void): void {
  const message = showNotice(element, code, onRetry);
  whenListened(element.ownerDocument, () => fire(element, 'arcade-error', { code, message }));
}
