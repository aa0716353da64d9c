import type { Options } from '../app/options.ts';
import type { Card } from '../engine/card.ts';
import { clamp } from '../engine/grid.ts';
import { langOf, LANGS, type Lang } from '../engine/language.ts';
import { tidySeed } from '../run/seed.ts';
import { MODES, SLOWEST, THEMES, type Settings } from '../storage/settings.ts';
import type { OptionName } from './option-names.ts';

/** The language of the nearest element round this one that names one, across shadow roots. */
function pageLang(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  const near = element.parentElement?.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  // A link has a `host` too, but that one is text.
  return near ?? (host?.nodeType ? host.getAttribute('lang') || pageLang(host) : '');
}

/** The first language on offer that the arcade speaks. */
export function firstLang(...tags: readonly string[]): Lang {
  return [...tags, ...navigator.languages, navigator.language].map(langOf).find(Boolean) ?? 'en';
}

/** Level text written inside the element. */
function innerLevel(element: Element): string | null {
  const holder = element.querySelector('pre, script[type="text/plain" i]')?.cloneNode(true) as
    Element | undefined;
  // Page builders turn line ends into <br>.
  holder?.querySelectorAll('br').forEach((br) => br.replaceWith('\n'));
  return holder?.textContent.trim() ? holder.textContent : null;
}

/** Reads an element's options. A value that is not allowed gives the default, and `warn` says why. */
export function readOptions(
  element: Element,
  games: readonly Card[],
  defaults: Partial<Settings>,
  warn: (message: string) => void,
): Options {
  const given = (name: OptionName): string | null => {
    const value = element.getAttribute(name);
    return value?.trim() ? value : null;
  };
  function checked<T>(
    name: OptionName,
    valid: string,
    read: (value: string) => T | undefined,
  ): T | undefined {
    const value = given(name)?.trim().toLowerCase();
    const result = value === undefined ? undefined : read(value);
    if (value !== undefined && result === undefined) {
      warn(`grid-arcade: "${value.slice(0, 40)}" is not a valid ${name}. Use ${valid}.`);
    }
    return result;
  }
  const oneOf = <T extends string>(name: OptionName, values: readonly T[]): T | undefined =>
    checked(name, `one of: ${values.join(', ')}`, (value) => values.find((it) => it === value));

  const id = oneOf(
    'game',
    games.map((game) => game.id),
  );
  const game = games.find((it) => it.id === id) ?? null;
  const most = Math.max(...(game ? [game] : games).map(({ keys }) => keys.length));
  const speed = checked('speed', `a number from ${SLOWEST} to 1`, (value) => {
    const number = Number(value.replace(',', '.'));
    return number === clamp(number, SLOWEST, 1) ? number : undefined;
  });
  const storage = given('storage')?.trim() ?? 'default';
  const muted = element.getAttribute('muted')?.trim().toLowerCase() ?? 'false';
  return {
    game,
    seed: tidySeed(given('seed') ?? ''),
    level: given('level') ?? innerLevel(element),
    replay: given('replay'),
    players: Number(oneOf('players', ['1', '2'].slice(0, most)) ?? 1),
    storage: storage.toLowerCase() === 'none' ? null : storage,
    beat:
      checked('beat', 'a whole number', (value) =>
        /^\d{1,12}\D*$/.test(value) ? parseInt(value) : undefined,
      ) ?? null,
    defaults: {
      ...defaults,
      mode: oneOf('mode', MODES) ?? 'realtime',
      theme: oneOf('theme', THEMES) ?? 'drawn',
      speed: speed ?? 1,
      lang: checked('lang', `one of: ${LANGS.join(', ')}`, langOf) ?? firstLang(pageLang(element)),
      muted: muted !== 'false',
    },
  };
}
