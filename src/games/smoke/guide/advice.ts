import type { Action } from '../../../engine/input.ts';
import { sentences } from '../../../engine/language.ts';
import { endurance, foresee, HORIZON, MOVES, type Target } from '../forecast.ts';
import { BREAKABLE } from '../rules/arena.ts';
import type { Smoke } from '../rules/state.ts';
import type { Words } from '../words/en.ts';
import { toEach } from './places.ts';

/** One player's choices for the next step, if the other does not spray. */
export interface Outlook {
  /** The actions that leave a way out or, when none does, those that last longest. */
  readonly best: readonly Action[];
  readonly isTrapped: boolean;
  /** What water sprayed now would hit, when spraying is among the best. */
  readonly target: Target | null;
}

const CHOICES = [...MOVES, 'fire'] as const;

/** Cached, because `isNews` and `report` each ask about the same states. */
const known = new WeakMap<Smoke, Outlook[]>();

export function outlooksOf(state: Smoke): Outlook[] {
  const remembered = known.get(state);
  if (remembered) return remembered;
  const calm = foresee(state);
  const outlooks = state.crew.map(({ x }, player) => {
    const wet = foresee(state, player);
    const lasts = CHOICES.map((action) => endurance(action === 'fire' ? wet : calm, x, action));
    const longest = Math.max(...lasts);
    const best = CHOICES.filter((_, i) => lasts[i] === longest);
    return {
      best,
      isTrapped: longest < HORIZON,
      target: best.includes('fire') ? wet.target : null,
    };
  });
  known.set(state, outlooks);
  return outlooks;
}

/** The dangers and the chance of a hit. These hold for one step, so silence means that all is safe. */
function sayAdvice({ best, isTrapped, target }: Outlook, say: Words): string {
  const ways = (areBest: boolean): string =>
    (['left', 'right'] as const)
      .filter((way) => best.includes(way) === areBest)
      .map((way) => say[way])
      .join(say.or);
  const canShoot = best.includes('fire');
  if (!best.includes('wait')) {
    const escapes = [ways(true) && say.go(ways(true)), canShoot && say.shoot].filter(Boolean);
    return sentences(isTrapped ? say.trapped : say.danger, escapes.join(say.or));
  }
  return sentences(
    isTrapped && say.trapped,
    ways(false) && say.dontGo(ways(false)),
    !canShoot && say.dontShoot,
    target &&
      say.to(say.shoot, target === 'platform' ? say.platforms[BREAKABLE] : say.names[target]),
  );
}

export function sayEachAdvice(state: Smoke, say: Words): string {
  if (state.status !== 'playing' || state.beat > 0) return '';
  const advice = outlooksOf(state).map((outlook) => sayAdvice(outlook, say));
  return toEach(state, say, (_, player) => advice[player] ?? '');
}
