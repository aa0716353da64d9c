/** What to add to the site's address for a link to a level. */
export function levelLink(text: string): string {
  const encoded = new URLSearchParams({ level: text }).toString().replaceAll('*', '%2A');
  // `end` keeps a full stop typed after the link off the board, and `whole` promises that it is there.
  return `?whole#${encoded}&end`;
}

/** Whether a link has lost its end, and with it perhaps some rows. */
export function isCutShort(text: string): boolean {
  const link = linkIn(text) ?? '';
  return /[?&]whole\b[^#]*#level/.test(link) && !/(&|%26)end/.test(link);
}

/** The link in some text, as mail or chat may have wrapped it, or null when the text is a board. */
function linkIn(text: string): string | null {
  const packed = text.replace(/[\s>]+/g, '');
  const isLink = !text.includes('@') || /^[<(["']*(?:[a-z]+:\/\/|#level)/i.test(packed);
  return isLink && /#level(=|%3D)/i.test(packed) ? packed : null;
}

/** A fragment's names and values. Some mail programs encode the whole of it once more. */
export function paramsIn(fragment: string): URLSearchParams {
  const decoded = (part: string): string =>
    new URLSearchParams(`it=${part.replaceAll('+', '%2B')}`).get('it') ?? '';
  const parts = fragment.split('&').map((part) => (/^\w+%3D/i.test(part) ? decoded(part) : part));
  return new URLSearchParams(parts.join('&'));
}

/** The level that a whole link carries. Any other text comes back as it is. */
export function levelInLink(text: string): string {
  const link = linkIn(text);
  if (!link || isCutShort(link)) return text;
  const fragment = link.slice(link.search(/#level(=|%3D)/i) + 1).replace(/[)\]]+\.?$/, '');
  return paramsIn(fragment).get('level') ?? '';
}
