/** Tries the newest feature that each of Safari, Chrome and Firefox needs, in that order. */
export function isTooOld(): boolean {
  // Servers and test DOMs have no `CSS.supports`, and are not browsers.
  if (typeof CSS === 'undefined' || !CSS.supports) return false;
  return !(
    'adoptedStyleSheets' in document &&
    CSS.supports('color', 'color-mix(in srgb, red, red)') &&
    CSS.supports('selector(:has(a))')
  );
}
