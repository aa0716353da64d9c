import { isOnlyTicks } from '../events.ts';
import { observer } from './observer.ts';

/** In real time, hints are looked for this many ticks apart. */
const TICKS_APART = 20;

/** Shows each of a game's hints until the first time that it stops applying. */
export const hints = observer((_, send) => {
  let lookedAt = -Infinity;
  return {
    update({ run, hint: shown, settings: { hintsSeen }, language }, news) {
      if (!run || (isOnlyTicks(news) && Math.abs(run.ticks - lookedAt) < TICKS_APART)) return;
      lookedAt = run.ticks;

      const { game } = run.setup;
      const nameOf = (id: string): string => `${game.id}/${id}`;
      const unseen = game.guide
        .hints(run.state, language.wordsOf(game))
        .filter(({ id }) => !hintsSeen.includes(nameOf(id)));
      if (unseen.some(({ id }) => id === shown?.id)) return;
      if (shown) {
        send({ type: 'changeSettings', settings: { hintsSeen: [...hintsSeen, nameOf(shown.id)] } });
      }
      if (shown || unseen[0]) send({ type: 'hint', hint: unseen[0] ?? null });
    },
  };
});
