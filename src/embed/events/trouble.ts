import type { Snapshot } from '../../app/chart.ts';
import type { Context } from '../../app/context.ts';
import type { Choice, Options } from '../../app/options.ts';
import { cardsIn } from '../../catalog/catalog.ts';
import { explain } from '../../engine/level/fault.ts';
import { readPack } from '../../engine/level/pack.ts';
import { readLevel } from '../../engine/level/read.ts';
import { isTooLong } from '../../run/seed.ts';
import type { ArcadeErrorDetail } from '../types.ts';

/** An error that is on the screen. Its `cause` stays the same for as long as it is the same one. */
export interface Trouble {
  readonly cause: unknown;
  readonly detail: () => ArcadeErrorDetail;
}

/** The code that core's reader gives for the same level or pack. */
function codeFor(choice: Choice & Pick<Options, 'pack'>, { catalog, games }: Context): string {
  const { seed, level, pack, game } = choice;
  if (isTooLong(seed)) return 'long-seed';
  const reader = { games, cards: cardsIn(catalog), game: game ?? undefined };
  const reading = pack ? readPack(pack, reader) : readLevel(level, reader);
  return reading.ok ? 'refused' : reading.fault.code;
}

export function troubleIn(state: Snapshot): Trouble | null {
  const { context } = state;
  const { language, refusal, levelFault } = context;
  const { say } = language;
  const named = (code: string, message: string): Trouble => ({
    cause: code,
    detail: () => ({ code, message }),
  });
  if (state.matches('crashed')) return named('crashed', say.crashed);
  if (refusal && state.matches({ running: 'refused' }))
    return named(refusal, refusal === 'download' ? say.downloadFailed : say.run.refusals[refusal]);

  const setup = context.setups.at(-1);
  const problem = setup?.problem;
  if (problem) {
    const detail = (): ArcadeErrorDetail => ({
      code: codeFor(setup.choice, context),
      message: problem(language),
    });
    return { cause: setup, detail };
  }
  return levelFault && { cause: levelFault, detail: () => explain(levelFault, language) };
}
