import { DIRECTIONS, distance } from '../../src/engine/grid.ts';
import { IDLE, inputFor, NO_AIDS, type Action, type Input } from '../../src/engine/input.ts';
import { dice, stream } from '../../src/engine/random.ts';
import { bot } from '../../src/games/rogue/bot.ts';
import { progressFaults } from '../../src/games/rogue/check.ts';
import { doorsOf, doorstep } from '../../src/games/rogue/rules/doors.ts';
import { untilShot } from '../../src/games/rogue/rules/foes.ts';
import { rules } from '../../src/games/rogue/rules/index.ts';
import { bossOf, isFloor, roomOf } from '../../src/games/rogue/rules/room.ts';
import { type Rogue, type Room } from '../../src/games/rogue/rules/state.ts';
import { tuningOf } from '../../src/games/rogue/tuning.ts';

function floorsOf(seed: string): Rogue[] {
  const floors = [rules.start({ seed, level: null, players: 1, version: rules.version })];
  while (floors.length < 3) floors.push(rules.next(floors.at(-1)!)!);
  return floors;
}

/** Longer than any log's lap, and than any arrow's flight after it. */
const VIGIL = 2400;
const arrivalFaults = new Map<string, string | null>();

/** Stands on each doorstep of a room for a long while. There are few rooms, so it remembers. */
function arrivalFault(floor: Rogue, room: Room): string | null {
  const inside = room.ground.slice(1, -1).map((row) => row.slice(1, -1));
  const id = inside.join() + room.foes.map((foe) => ('path' in foe ? foe.path[0]!.x : foe.x));
  if (arrivalFaults.has(id)) return arrivalFaults.get(id)!;
  const bad = DIRECTIONS.find((way) => {
    const cell = doorstep(way);
    const boss = bossOf(room);
    // The boss's bombs can fall anywhere in time. It only has to start well away.
    if (boss) return distance(boss, cell) < 3;
    if (room.foes.length === 0) return !isFloor(room, cell);
    let state = { ...floor, rooms: [room], here: 0, hero: { ...floor.hero, ...cell, shield: 0 } };
    while (state.clock < VIGIL && state.hero.shield === 0 && state.status === 'playing') {
      state = rules.tick(state, [IDLE], NO_AIDS).state;
    }
    return !isFloor(room, cell) || state.clock < VIGIL;
  });
  arrivalFaults.set(id, bad ? `the arrival cell by the ${bad} door hurts or is blocked` : null);
  return arrivalFault(floor, room);
}

function floorFault(floor: Rogue): string | null {
  const { rooms, hero } = floor;
  // Above floor 1 the hero brings the staff, which is as good as finding it underfoot.
  const staff = hero.hasStaff ? [{ kind: 'staff' as const, x: hero.x, y: hero.y }] : [];
  const stocked = rooms.map((room) => (room.isVisited ? { ...room, items: staff } : room));
  const [fault] = progressFaults({ rooms: stocked, start: hero });
  if (fault) return `${fault.code} in room ${fault.room?.x},${fault.room?.y}`;
  const lair = rooms.find(bossOf);
  if (!lair) return 'there is no boss';
  if (doorsOf(rooms, lair).some(({ glyph }) => glyph !== '&')) return 'the boss is not locked in';
  if (roomOf(floor).foes.length > 0) return 'the start room is not safe';
  return rooms.map((room) => arrivalFault(floor, room)).find(Boolean) ?? null;
}

/** What is unfair about a seed's three floors, or null. */
export function checkSeed(seed: string): string | null {
  for (const floor of floorsOf(seed)) {
    const fault = floorFault(floor);
    if (fault) return `floor ${floor.stage}: ${fault}`;
  }
  return null;
}

const REACTION = 15;
/** A person judges about two steps ahead, and changes keys up to 100 ms later than they mean to. */
const FORESIGHT = 2;
const MOST_SLIP = 6;
const MOST_TICKS = 60 * 60 * 10;

/** A state without what the screen does not show: shots not yet warned of, and the boss's luck. */
function asSeen(state: Rogue): Rogue {
  const room = roomOf(state);
  const foes = room.foes.map((foe) =>
    foe.kind === 'boss' || untilShot(state, foe) <= tuningOf(state).warning.shot
      ? foe
      : { ...foe, firstShot: Infinity },
  );
  const rooms = state.rooms.map((it) => (it === room ? { ...room, foes } : it));
  return { ...state, rooms, bossRng: state.time };
}

function heartsLost(floor: Rogue): number {
  const aids = { ...NO_AIDS, noDamage: true };
  const random = dice(stream(floor.seed, `hands ${floor.stage}`));
  const recent: { state: Rogue; input: Input }[] = [];
  let state = floor;
  let last: Action = 'wait';
  let lost = 0;
  const hold = (action: Action, ticks: number): void => {
    const input = inputFor(action);
    for (let i = 0; i < ticks && state.status === 'playing'; i++) {
      if (recent.push({ state, input }) > REACTION) recent.shift();
      const tick = rules.tick(state, [input], aids);
      for (const event of tick.events) if (event.type === 'hurt') lost += event.damage / 2;
      state = tick.state;
    }
  };
  while (state.status === 'playing' && state.time < MOST_TICKS) {
    // The player sees the screen of 250 ms ago, and imagines it forward with their own presses.
    const imagined = recent.reduce(
      (seen, { input }) => (seen.status === 'playing' ? rules.tick(seen, [input], aids).state : seen),
      asSeen(recent[0]?.state ?? state),
    );
    const action: Action = bot(imagined, FORESIGHT);
    if (action !== last) hold('wait', random.roll(MOST_SLIP + 1));
    hold(action, action === 'wait' ? 3 : rules.stepTicks);
    last = action;
  }
  return lost;
}

export const strainUnit = 'hearts lost per floor';

/** Wounds are counted but not dealt, so that a bad floor does not hide the next. */
export function strain(seed: string): number[] {
  return floorsOf(seed).map(heartsLost);
}
