import base from '../ui/base.css?inline';

const REGISTRY = 'customElementRegistry';

/** A style sheet belongs to one document, and an element can be moved to another. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** An adopted sheet, unlike a `<style>`, is allowed under a strict content security policy. */
function adoptStyles(root: ShadowRoot, css: string): void {
  const page = root.ownerDocument;
  // Test DOMs, such as jsdom, have no adopted sheets and no use for them.
  if (!page.defaultView || !('adoptedStyleSheets' in page)) return;
  const known = sheets.get(page) ?? new Map<string, CSSStyleSheet>();
  const sheet = known.get(css) ?? new page.defaultView.CSSStyleSheet();
  // The query always holds. Dark Reader takes it for print styles, and so does not recolour them.
  if (!known.has(css)) sheet.replaceSync(`@media print, not print {${base}${css}}`);
  sheets.set(page, known.set(css, sheet));
  root.adoptedStyleSheets = [sheet];
}

/** Gives the element its size and styles, and an empty frame in place of whatever it showed. */
export function openFrame(element: HTMLElement, css: string): HTMLElement {
  const shadow = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
  const page = element.ownerDocument;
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
  adoptStyles(shadow, css);
  shadow.textContent = '';
  shadow.append(holder);
  return frame;
}
