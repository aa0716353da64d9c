import css from '../ui/arcade.css?inline';

/** A style sheet belongs to one document, and an element can be moved to another. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

/** An adopted sheet, unlike a `<style>`, is allowed under a strict content security policy. */
export function adoptStyles(root: ShadowRoot): void {
  const page = root.ownerDocument;
  // Test DOMs, such as jsdom, have no adopted sheets and no use for them.
  if (!page.defaultView || !('adoptedStyleSheets' in page)) return;
  const sheet = sheets.get(page) ?? new page.defaultView.CSSStyleSheet();
  if (!sheets.has(page)) sheet.replaceSync(css);
  sheets.set(page, sheet);
  root.adoptedStyleSheets = [sheet];
}
