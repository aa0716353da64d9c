import { offset } from '../../../engine/compass.ts';
import { CELL, centre, clamp, distance, moved } from '../../../engine/grid.ts';
import type { Destination, Guide, Hint, Threat } from '../../../engine/guide.ts';
import { sentences } from '../../../engine/language.ts';
import { doorsOf } from '../rules/doors.ts';
import { foeAt } from '../rules/foes.ts';
import { heroAt } from '../rules/hero.ts';
import { secondsOf, speedBonus } from '../rules/outcome.ts';
import { BOSS_DOOR, CRACKED, roomOf } from '../rules/room.ts';
import type { Rogue, RogueEvent } from '../rules/state.ts';
import { canUnlock } from '../rules/use.ts';
import type { Words } from '../words/en.ts';
import { sayDanger, sayErrand } from './advice.ts';
import { errandOf, fetchItem, isWounded, leaveBy, type Errand } from './errands.ts';
import { exitsOf } from './exits.ts';
import { isCalm } from './forecast.ts';
import { sayEvents, sayRoom } from './news.ts';
import { isNews, report } from './report.ts';
import { answer, describe, sayExit } from './survey.ts';

/** The cue falls silent for a threat that is this many cells away. */
const EARSHOT = 10;

function ending(state: Rogue, say: Words): { title: string; detail: string } {
  const { status, stage, isCustom } = state;
  if (status === 'lost') return { title: say.lost, detail: sentences(say.fell(stage)) };
  return {
    title: isCustom ? say.levelWon : status === 'won' ? say.won : say.cleared(stage),
    detail: sentences(say.took(secondsOf(state), speedBonus(state))),
  };
}

/** The nearest of what hurts: an arrow that is coming this way, a bomb, a log or the boss. */
function threat(state: Rogue): Threat | null {
  const at = heroAt(state);
  const [nearest] = [
    ...state.arrows.filter((it) => distance(moved(it, it.way), at) < distance(it, at)),
    ...state.bombs.map(centre),
    ...roomOf(state).foes.flatMap((foe) => (foe.kind === 'howler' ? [] : foeAt(state, foe))),
  ].sort((a, b) => distance(a, at) - distance(b, at));
  const nearness = nearest ? 1 - distance(nearest, at) / (EARSHOT * CELL) : 0;
  if (!nearest || nearness <= 0) return null;
  const across = nearest.x - at.x;
  return {
    side: clamp(across / (3 * CELL), -1, 1),
    nearness,
    overhead: Math.abs(across) < CELL && nearest.y < at.y,
  };
}

function destinations(state: Rogue, say: Words): Destination[] {
  if (state.status !== 'playing' || !isCalm(state)) return [];
  const trip = (name: string, errand: Errand | null): Destination[] =>
    errand
      ? [
          {
            name: sentences(name).slice(0, -1),
            route: [...errand.route, ...(errand.then ? [errand.then] : [])],
          },
        ]
      : [];
  const { items } = roomOf(state);
  const fetches = items.flatMap((item) =>
    trip(
      `${say.names[item.kind]}, ${offset(state.hero, item, say.compass)}`,
      fetchItem(state, item),
    ),
  );
  const exits = exitsOf(state).flatMap((exit) =>
    trip(sayExit(state, exit, say.compass.toward[exit.way], say), leaveBy(state, exit)),
  );
  const isNeeded = isWounded(state) || items.some(({ kind }) => kind !== 'heart');
  return isNeeded ? [...fetches, ...exits] : [...exits, ...fetches];
}

function hints(state: Rogue, say: Words): Hint[] {
  const room = roomOf(state);
  const { hasStaff } = state.hero;
  const isQuiet = isCalm(state);
  const seals = doorsOf(state.rooms, room).map(({ glyph }) => glyph);
  const all = [
    ['staff', 'use', room.items.some(({ kind }) => kind === 'staff')],
    ['cracked', 'use', isQuiet && seals.includes(CRACKED)],
    ['bossDoor', 'use', isQuiet && seals.includes(BOSS_DOOR) && canUnlock(state)],
    ['fire', 'fire', hasStaff && (!isQuiet || state.stage === 1)],
    ['howler', 'move', !hasStaff && room.foes.some(({ kind }) => kind === 'howler')],
    ['move', 'move', isQuiet && state.stage === 1 && !state.entrance],
  ] as const;
  return all.flatMap(([id, control, applies]) =>
    applies ? [{ id, control, text: say.hints[id] }] : [],
  );
}

export const guide: Guide<Rogue, RogueEvent, Words> = {
  opening: (state, say) =>
    sentences(
      say.stage(state.stage),
      sayDanger(state, say),
      sayRoom(state, say),
      sayErrand(state, errandOf(state), 'new', say),
    ),
  report: (steps, say) =>
    steps.after.status === 'playing'
      ? report(steps, say)
      : sentences(...Object.values(ending(steps.after, say))),
  isNews,
  alert: (state, events, say) => (state.status === 'playing' ? sayEvents(state, events, say) : ''),
  answer,
  describe,
  ending,
  threat,
  isInPeril: ({ hero }) => hero.health <= 2,
  destinations,
  hints,
};
