/**
 * Prototype and old MooTools replace `Array.from` with one that cannot read a set. XState then
 * enters no state and throws nothing, so without this the arcade would be blank with no word why.
 */
export function checkBuiltIns(): void {
  if (Array.from(new Set([1]), (it) => it + 1)[0] !== 2)
    throw new Error('Another script has replaced Array.from. Put the arcade in an iframe.');
}
