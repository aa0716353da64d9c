import { centre, distance, findGlyphs, same, type Point } from '../../../engine/grid.ts';
import { dice } from '../../../engine/random.ts';
import { floorTuningOf, tuningOf } from '../tuning.ts';
import { kill } from './foes.ts';
import { bossOf, changeRoom, FLOOR, itemAt, roomOf } from './room.ts';
import type { Boss, Draft, Rogue, RogueEvent } from './state.ts';

export function hitsLeft(state: Rogue, boss: Boss): number {
  return floorTuningOf(state).bossHealth - boss.hits;
}

function untilTeleport(state: Rogue, boss: Boss): number {
  return boss.since + floorTuningOf(state).teleportEvery - state.clock;
}

function changeBoss(draft: Draft, boss: Boss, change: Partial<Boss>): void {
  const foes = roomOf(draft).foes.map((foe) => (foe === boss ? { ...boss, ...change } : foe));
  changeRoom(draft, { foes });
}

/** A free cell at least `least` cells from the hero. In a cramped room it may have to stay put. */
function drawLanding(draft: Draft, boss: Boss, least: number): Point {
  const { near, strays } = tuningOf(draft).landing;
  const room = roomOf(draft);
  const taken = [boss, ...draft.bombs, ...room.foes.filter((foe) => foe.kind === 'howler')];
  const free = findGlyphs(room.ground, FLOOR).filter(
    (cell) =>
      distance(cell, draft.hero) >= least &&
      !itemAt(room, cell) &&
      !taken.some((it) => same(it, cell)),
  );
  const close = free.filter((cell) => distance(cell, draft.hero) <= near);
  const random = dice(draft.bossRng);
  const choices = random.roll(strays) > 0 && close.length > 0 ? close : free;
  const { x, y } = choices.length > 0 ? random.pick(choices) : boss;
  draft.bossRng = random.rng();
  return { x, y };
}

export function moveBoss(draft: Draft, events: RogueEvent[]): void {
  const boss = bossOf(roomOf(draft));
  if (!boss) return;
  const { warning, fuse, landing: range } = tuningOf(draft);
  const wait = untilTeleport(draft, boss);
  if (!boss.landing && wait <= warning.teleport) {
    const landing = drawLanding(draft, boss, range.least);
    changeBoss(draft, boss, { landing });
    events.push({ type: 'shimmered', at: centre(landing) });
  } else if (boss.landing && wait <= 0) {
    // If the hero has walked up to the mark, it lands elsewhere, and too far to be run into.
    const isCrowded = distance(boss.landing, draft.hero) < range.least;
    const landing = isCrowded ? drawLanding(draft, boss, range.near) : boss.landing;
    draft.bombs = [...draft.bombs, { x: boss.x, y: boss.y, due: draft.clock + fuse }];
    changeBoss(draft, boss, { ...landing, since: draft.clock, landing: null, isReeling: false });
    events.push({ type: 'teleported', at: centre(landing) });
  }
}

/** A hit cuts its stay short, to the length of its warning. */
export function strike(draft: Draft, boss: Boss, events: RogueEvent[]): void {
  if (hitsLeft(draft, boss) === 1) return kill(draft, boss, events);
  const spare = Math.max(0, untilTeleport(draft, boss) - tuningOf(draft).warning.teleport);
  changeBoss(draft, boss, { hits: boss.hits + 1, since: boss.since - spare, isReeling: true });
  events.push({ type: 'struck', at: centre(boss) });
}
