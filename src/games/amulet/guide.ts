import { DIRECTIONS, moved, type Direction } from '../../engine/grid.ts';
import type { Guide, Passage, Question } from '../../engine/guide.ts';
import { offset, sentences, TOWARD, type Lang } from '../../engine/language.ts';
import { obstacleAt, wayToAmulet, type Amulet, type AmuletEvent } from './rules.ts';
import { WORDS } from './words.ts';

/** More turns of the way than this are more than a listener keeps in mind. */
const LEGS_SAID = 4;

function hasWalls(state: Amulet): boolean {
  return state.ground.some((row) => row.includes('#'));
}

function openWays(state: Amulet): Direction[] {
  return DIRECTIONS.filter((way) => !obstacleAt(state, moved(state.player, way)));
}

function waysChanged({ before, after }: Passage<Amulet, AmuletEvent>): boolean {
  return hasWalls(after) && openWays(before).join() !== openWays(after).join();
}

function sayAmulet(state: Amulet, lang: Lang): string {
  return WORDS[lang].amulet(offset(state.player, state.amulet, lang));
}

/** How far each way is clear. */
function sayOpenWays(state: Amulet, lang: Lang): string {
  const stretches = openWays(state).map((way) => {
    let cells = 1;
    while (!obstacleAt(state, moved(state.player, way, cells + 1))) cells++;
    return `${cells} ${TOWARD[lang][way]}`;
  });
  return WORDS[lang].open(stretches.join(', '));
}

/** A sighted player takes in a maze at a glance. This is that glance. */
function sayWay(state: Amulet, lang: Lang): string {
  const legs: { way: Direction; cells: number }[] = [];
  for (const way of wayToAmulet(state) ?? []) {
    const leg = legs.at(-1);
    if (leg?.way === way) leg.cells++;
    else legs.push({ way, cells: 1 });
  }
  const said = legs.slice(0, LEGS_SAID).map(({ way, cells }) => `${cells} ${TOWARD[lang][way]}`);
  return said.length > 0 ? WORDS[lang].way(said.join(', ')) : '';
}

function answer(state: Amulet, question: Question, lang: Lang): string {
  const say = WORDS[lang];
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
      return sentences(sayAmulet(state, lang));
    case 'exits':
      return sentences(sayOpenWays(state, lang), hasWalls(state) && sayWay(state, lang));
  }
}

function ending({ moves, par }: Amulet, lang: Lang): { title: string; detail: string } {
  const say = WORDS[lang];
  return { title: say.won, detail: sentences(say.tally(moves, par), moves === par && say.perfect) };
}

export const guide: Guide<Amulet, AmuletEvent> = {
  opening: (state, lang) =>
    sentences(sayAmulet(state, lang), hasWalls(state) && sayOpenWays(state, lang)),
  report(passage, lang) {
    const { after, events } = passage;
    if (after.status === 'won') return sentences(...Object.values(ending(after, lang)));
    const last = events.at(-1);
    const bump = last?.type === 'bumped' && WORDS[lang].blocked(last.into, last.way);
    if (bump && events.length === 1) return sentences(bump);
    return sentences(
      bump,
      sayAmulet(after, lang),
      waysChanged(passage) && sayOpenWays(after, lang),
    );
  },
  isNews(passage) {
    const { before, after } = passage;
    const linedUp = (axis: 'x' | 'y'): boolean =>
      before.player[axis] !== after.amulet[axis] && after.player[axis] === after.amulet[axis];
    return before === after || linedUp('x') || linedUp('y') || waysChanged(passage);
  },
  alert: () => '',
  answer,
  describe: (state, lang) =>
    (['items', 'exits', 'status'] as const).map((it) => answer(state, it, lang)).join(' '),
  ending,
  threat: () => null,
  isInPeril: () => false,
  destinations: () => [],
  hints: (state, lang) =>
    state.moves < 2 ? [{ id: 'move', control: 'move', text: WORDS[lang].hint }] : [],
};
