import { levelFragment } from '../engine/level/link.ts';
import { type Run } from '../run/run.ts';

/** Longer links are cut short by some mail and chat programs. */
const LONGEST_LINK = 8000;

/** A link that plays a run's text, or null when it would be too long. */
export function runLink(site: string, text: string): string | null {
  const link = `${site}#replay=${text}`;
  return link.length <= LONGEST_LINK ? link : null;
}

/** A link to the same game, with the run's score as the one to beat. */
export function seedLink(site: string, { setup, state }: Run): string {
  const { game, seed, players, level } = setup;
  // The score comes last: a full stop typed after a number does no harm.
  const options = new URLSearchParams({
    game: game.id,
    seed,
    ...(players > 1 && { players: `${players}` }),
    beat: `${state.score}`,
  });
  return `${site}${level ? `${levelFragment(level.text)}&` : '#'}${options}`;
}
