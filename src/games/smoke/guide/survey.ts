import { clamp, type Point } from '../../../engine/grid.ts';
import type { Question } from '../../../engine/guide.ts';
import { sentences } from '../../../engine/language.ts';
import { cellOf, middleOf, type Platform } from '../rules/arena.ts';
import type { Arena, Smoke } from '../rules/state.ts';
import { secondsOf } from '../units.ts';
import type { Words } from '../words/en.ts';
import { sayEachAdvice } from './advice.ts';
import { sayAside, sayBonus, sayHeading, stepsTo, toEach } from './places.ts';

/** More platforms than this are more than a listener keeps in mind. */
const PLATFORMS_SAID = 12;

function nearestFirst<Thing extends Pick<Point, 'x'>>(
  things: readonly Thing[],
  x: number,
): Thing[] {
  return [...things].sort((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x));
}

function sayFlames({ flames, arena }: Smoke, x: number, most: number, say: Words): string {
  const phrases = nearestFirst(flames, x).map((flame) =>
    [
      `${say.names[flame.kind]} ${sayAside(stepsTo(flame, x), say, say.overhead)}`,
      say.up(cellOf(arena.floor - flame.y)),
      sayHeading(flame, x, say),
      flame.fall < 0 ? say.rising : say.falling,
    ].join(', '),
  );
  return sentences(...phrases.slice(0, most));
}

function sayPlatforms({ rows, floor }: Arena, x: number, say: Words): string {
  const above = rows.slice(0, cellOf(floor - 1) + 1);
  const spans = above.flatMap((row, y) =>
    [...row.matchAll(/#+|=+/g)].flatMap(({ 0: run, index }) => {
      // A pillar is told once, by its foot.
      if (above[y + 1]?.startsWith(run, index)) return [];
      const [first, last] = [middleOf(index), middleOf(index + run.length - 1)];
      const end = (at: number): string => sayAside(stepsTo({ x: at }, x), say);
      const where = first === last ? end(first) : say.span(end(first), end(last));
      const said = `${say.platforms[run[0] as Platform]} ${where}, ${say.up(above.length - 1 - y)}`;
      return [{ x: clamp(x, first, last), said }];
    }),
  );
  return sentences(
    ...nearestFirst(spans, x)
      .slice(0, PLATFORMS_SAID)
      .map(({ said }) => said),
  );
}

export function answer(state: Smoke, question: Question, say: Words, flamesSaid = 3): string {
  const { arena } = state;
  switch (question) {
    case 'status':
      return sentences(
        say.stage(state.stage),
        say.lives(state.lives),
        say.seconds(secondsOf(state.time)),
        say.texts.sounds[state.hose],
        ...state.timers.map(({ kind, left }) =>
          say.to(say.texts.sounds[kind], say.seconds(secondsOf(left))),
        ),
        toEach(state, say, (_, player) => say.points(state.crew[player]?.score ?? 0)),
      );
    case 'threats':
      return sentences(
        sayEachAdvice(state, say),
        say.flames(state.flames.length),
        toEach(state, say, (x) => sayFlames(state, x, flamesSaid, say)),
      );
    case 'items':
      return (
        toEach(state, say, (x) =>
          sentences(...nearestFirst(state.bonuses, x).map((bonus) => sayBonus(bonus, x, say))),
        ) || sentences(say.noBonus)
      );
    case 'exits':
      return toEach(state, say, (x) =>
        sentences(
          say.room(
            `${stepsTo({ x }, arena.left)} ${say.left}`,
            `${stepsTo({ x: arena.right }, x)} ${say.right}`,
          ),
          sayPlatforms(arena, x, say),
        ),
      );
  }
}
