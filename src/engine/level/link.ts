/** Ends a level in a link, so that a full stop typed after the link is not taken for a cell. */
const END = '&end';

export function levelFragment(text: string): string {
  const encoded = new URLSearchParams({ level: text }).toString().replaceAll('*', '%2A');
  return `#${encoded}${END}`;
}

/** The level that a link carries, or the text itself when it is no link. */
export function levelInLink(text: string): string {
  if (!/^[\s<(["']*(?:[a-z]+:\/\/|#level=)/i.test(text)) return text;
  const fragment = text.replace(/\s+/g, '').split('#').slice(1).join('#');
  return new URLSearchParams(fragment).get('level') ?? text;
}
