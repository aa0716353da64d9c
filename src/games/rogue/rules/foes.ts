import { CELL, centre, moved, type Direction, type Point } from '../../../engine/grid.ts';
import { tuningOf } from '../tuning.ts';
import { changeRoom, MIDDLE, roomOf } from './room.ts';
import type { Draft, Foe, Howler, Log, Rogue, RogueEvent, Stance } from './state.ts';

/** The cell that a log last left, and the way that it is going. */
export function legOf(state: Rogue, { path }: Log, clock = state.clock): Stance {
  const legs = Math.floor(clock / tuningOf(state).pace.log);
  return path[legs % path.length] ?? { ...MIDDLE, way: 'down' };
}

/** A foe's middle, in units, now or at another time by the room's clock. */
export function foeAt(state: Rogue, foe: Foe, clock = state.clock): Point {
  if (foe.kind !== 'log') return centre(foe);
  const pace = tuningOf(state).pace.log;
  const leg = legOf(state, foe, clock);
  return moved(centre(leg), leg.way, Math.floor(((clock % pace) * CELL) / pace));
}

export function aimsOf(state: Rogue, foe: Howler | Log): readonly Direction[] {
  return foe.kind === 'log' ? [legOf(state, foe).way] : foe.aims;
}

/** Ticks until a foe shoots: 0 as it does. */
export function untilShot(state: Rogue, foe: Howler | Log): number {
  const wait = foe.firstShot - state.clock;
  const every = tuningOf(state).shootEvery[foe.kind];
  return wait >= 0 ? wait : (every - (-wait % every)) % every;
}

export function isWarning(state: Rogue, foe: Howler | Log): boolean {
  const wait = untilShot(state, foe);
  return wait > 0 && wait <= tuningOf(state).warning.shot;
}

export function shootArrows(draft: Draft, events: RogueEvent[]): void {
  for (const foe of roomOf(draft).foes) {
    if (foe.kind === 'boss') continue;
    const wait = untilShot(draft, foe);
    if (wait === tuningOf(draft).warning.shot && foe.kind === 'howler') {
      events.push({ type: 'warned', at: centre(foe) });
    }
    if (wait > 0) continue;
    const at = foeAt(draft, foe);
    for (const way of aimsOf(draft, foe)) {
      draft.arrows = [...draft.arrows, { id: draft.shots++, x: at.x, y: at.y, way, age: 0 }];
    }
    events.push({ type: 'shot', at });
  }
}

export function kill(draft: Draft, foe: Foe, events: RogueEvent[]): void {
  const points = tuningOf(draft).points[foe.kind];
  changeRoom(draft, { foes: roomOf(draft).foes.filter((it) => it !== foe) });
  draft.score += points;
  events.push({ type: 'killed', foe: foe.kind, points, at: foeAt(draft, foe) });
}
