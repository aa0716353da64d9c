import { offset } from '../../engine/compass.ts';
import { DIRECTIONS, moved, type Direction } from '../../engine/grid.ts';
import type { GuideParts, Question, StepResult } from '../../engine/guide.ts';
import { sentences } from '../../engine/language.ts';
import { obstacleAt, wayToAmulet, type Amulet, type AmuletEvent } from './rules.ts';
import type { Words } from './words/en.ts';

/** More legs than this are hard to remember. */
const LEGS_SAID = 4;

function hasWalls(state: Amulet): boolean {
  return state.ground.some((row) => row.includes('#'));
}

function openWays(state: Amulet): Direction[] {
  return DIRECTIONS.filter((way) => !obstacleAt(state, moved(state.player, way)));
}

function waysChanged({ before, after }: StepResult<Amulet, AmuletEvent>): boolean {
  return hasWalls(after) && openWays(before).join() !== openWays(after).join();
}

function sayAmulet(state: Amulet, say: Words): string {
  return say.amulet(offset(state.player, state.amulet, say.compass));
}

/** How far each way is clear. */
function sayOpenWays(state: Amulet, say: Words): string {
  const stretches = openWays(state).map((way) => {
    let cells = 1;
    while (!obstacleAt(state, moved(state.player, way, cells + 1))) cells++;
    return `${cells} ${say.compass.toward[way]}`;
  });
  return say.open(stretches.join(', '));
}

/** The first straight legs of the shortest way. */
function sayWay(state: Amulet, say: Words): string {
  const legs: { way: Direction; cells: number }[] = [];
  for (const way of wayToAmulet(state) ?? []) {
    const leg = legs.at(-1);
    if (leg?.way === way) leg.cells++;
    else legs.push({ way, cells: 1 });
  }
  const said = legs
    .slice(0, LEGS_SAID)
    .map(({ way, cells }) => `${cells} ${say.compass.toward[way]}`);
  return said.length > 0 ? say.way(said.join(', ')) : '';
}

function answer(state: Amulet, question: Question, say: Words): string {
  const { player, ground } = state;
  switch (question) {
    case 'status':
      return sentences(
        say.tally(state.moves, state.par),
        say.position(player.x + 1, ground[0]?.length ?? 0, player.y + 1, ground.length),
      );
    case 'threats':
      return sentences(say.noThreats);
    case 'items':
      return sentences(sayAmulet(state, say));
    case 'exits':
      return sentences(sayOpenWays(state, say), hasWalls(state) && sayWay(state, say));
  }
}

function ending({ moves, par }: Amulet, say: Words): { title: string; detail: string } {
  return { title: say.won, detail: sentences(say.tally(moves, par), moves === par && say.perfect) };
}

export const guide: GuideParts<Amulet, AmuletEvent, Words> = {
  opening: (state, say) =>
    sentences(sayAmulet(state, say), hasWalls(state) && sayOpenWays(state, say)),
  report(result, say) {
    const { after, events } = result;
    if (after.status === 'won') return sentences(...Object.values(ending(after, say)));
    const last = events.at(-1);
    const bump = last?.type === 'bumped' && say.blocked(last.into, last.way);
    if (bump && events.length === 1) return sentences(bump);
    return sentences(bump, sayAmulet(after, say), waysChanged(result) && sayOpenWays(after, say));
  },
  isNews(result) {
    const { before, after } = result;
    const linedUp = (axis: 'x' | 'y'): boolean =>
      before.player[axis] !== after.amulet[axis] && after.player[axis] === after.amulet[axis];
    return before === after || linedUp('x') || linedUp('y') || waysChanged(result);
  },
  answer,
  describe: (state, say) =>
    (['items', 'exits', 'status'] as const).map((it) => answer(state, it, say)).join(' '),
  ending,
  hints: (state, say) => (state.moves < 2 ? [{ id: 'move', control: 'move', text: say.hint }] : []),
};
