import { COMPASS } from '../../../engine/compass.ts';
import type { GameTexts } from '../../../engine/game.ts';
import type { Direction } from '../../../engine/grid.ts';
import { counter } from '../../../engine/language.ts';
import type { Prospect } from '../guide/exits.ts';
import type { Foe, Harm, RogueEvent } from '../rules/state.ts';

const count = counter('en');
const compass = COMPASS.en;

const texts: GameTexts<RogueEvent['type']> = {
  rules: [
    'Doors open once every enemy is dead or the room’s item is taken.',
    'Walk onto a howler to kill it. Only fire hurts logs and the boss.',
    'The staff is behind a cracked wall. The boss door needs it, and the key.',
    'A bomb hurts on its cell and the eight around it.',
  ],
  byEar:
    '“Safe” lists your ways out of danger, and “avoid” the moves that would hurt. “Go” is the way to your next goal. Fire on “clear shot”. You face the way you last walked.',
  onward: 'Next floor',
  sounds: {
    walked: 'Footstep',
    bumped: 'Bump',
    entered: 'New room',
    finished: 'Doors open',
    fumbled: 'Nothing to use',
    refused: 'Boss door locked',
    key: 'Key',
    staff: 'Staff',
    heart: 'Heart',
    crumbled: 'The wall crumbles',
    unlocked: 'Boss door unlocked',
    warned: 'Howler about to shoot',
    shot: 'Arrow',
    cast: 'Fireball',
    burnt: 'Arrow burnt',
    fizzled: 'Missed',
    shimmered: 'Boss about to teleport',
    teleported: 'Bomb dropped',
    struck: 'Boss hit',
    exploded: 'Explosion',
    killed: 'Enemy killed',
    triumphed: 'Floor cleared',
    hurt: 'Wound',
    died: 'Game over',
  },
};

const names = {
  howler: 'howler',
  log: 'log',
  boss: 'boss',
  arrow: 'arrow',
  fireball: 'fireball',
  bomb: 'bomb',
  key: 'key',
  staff: 'staff',
  heart: 'heart',
  room: 'room',
  wall: 'wall',
  rock: 'rock',
  pit: 'pit',
  trail: 'log path',
  door: 'door',
  shut: 'shut door',
  cracked: 'cracked wall',
  bossDoor: 'boss door',
};

const prospects: Record<Prospect, string> = {
  boss: 'to the boss',
  cracked: 'to the cracked wall',
  new: 'to a new room',
  locked: 'to a place you are not ready for',
  explored: 'to explored rooms',
};

const ways = (list: readonly Direction[]): string =>
  list.map((way) => compass.toward[way]).join(', ');

export const en = {
  texts,
  names,
  labels: { health: 'Health', floor: 'Floor', score: 'Score', map: 'Map', boss: 'Boss' },
  master: 'the Master of Explosions',
  hearts: (halves: number) => (halves === 1 ? 'half a heart' : count(halves / 2, 'heart')),
  foes: (kind: 'howler' | 'log', n: number) => count(n, kind),
  carried: 'carried',
  holding: (staff: boolean, key: boolean) =>
    `${staff ? 'staff' : 'no staff'}, ${key ? 'key' : 'no key'}`,
  explored: (visited: number, known: number) =>
    `${count(visited, 'room')} visited of ${known} known`,
  points: (n: number) => count(n, 'point'),
  facing: (way: Direction) => `facing ${compass.toward[way]}`,

  coming: (by: Harm, from?: Direction) =>
    from
      ? `${by} from the ${compass.toward[from]}`
      : by === 'bomb'
        ? 'bomb about to explode'
        : `${by} too close`,
  safe: (moves: readonly Direction[], fire: boolean) =>
    `safe: ${[ways(moves), fire && 'fire'].filter(Boolean).join(', ')}`,
  avoid: (moves: readonly Direction[]) => `avoid ${ways(moves)}`,
  trapped: 'no way out',
  allClear: 'all clear',
  inBlast: 'you are in its blast',

  go: (legs: string) => `go ${legs}`,
  toAim: (go: string) => `${go} to aim`,
  clearShot: 'clear shot',
  hold: 'wait for a shot',
  inReach: (thing: string) => `${thing} in reach: use`,

  hurt: (by: Harm) => `hurt by ${by === 'arrow' ? 'an' : 'the'} ${by}`,
  killed: (foe: Foe['kind'], n: number) => (n > 1 ? `${n} enemies down` : `${foe} down`),
  left: (n: number) => `${n} left`,
  hitsLeft: (n: number) => `${count(n, 'hit')} to go`,
  taken: (item: 'key' | 'staff' | 'heart') => `${item} taken`,
  onTarget: 'on target',
  wide: 'shot wide',
  recharging: 'recharging',
  noStaff: 'you have no staff',
  needs: (key: boolean, staff: boolean) =>
    `the boss door needs the ${[key && 'key', staff && 'staff'].filter(Boolean).join(' and the ')}`,
  emptyRoom: 'quiet room',

  aiming: (aims: readonly Direction[]) => `aims ${aims.length > 1 ? 'all ways' : ways(aims)}`,
  going: (way: Direction) => `going ${compass.toward[way]}`,
  aboutToShoot: 'about to shoot',
  landing: (where: string) => `about to land ${where}`,
  blast: (steps: number, area: string) => `explodes in ${count(steps, 'step')} over ${area}`,
  span: (from: string, to: string) => `${from} to ${to}`,
  list: (name: string, entries: readonly string[]) => `${name}s: ${entries.join('; ')}`,
  leads: (to: Prospect, rooms: number) =>
    prospects[to] + (rooms > 0 && to !== 'explored' ? `, ${count(rooms, 'room')} on` : ''),
  noThreats: 'no enemies',
  noItems: 'no items',
  noExits: 'no doors',

  cleared: (floor: number) => `Floor ${floor} cleared!`,
  won: 'The Master of Explosions is beaten!',
  levelWon: 'Level cleared!',
  lost: 'Game over',
  fell: (floor: number) => `you fell on floor ${floor}`,
  took: (seconds: number, bonus: number) => `${count(seconds, 'second')}, speed bonus ${bonus}`,
  hints: {
    move: 'Walk to a door',
    howler: 'Walk onto a howler to kill it',
    cracked: 'That wall is cracked. Face it and open it',
    staff: 'Face the staff and take it',
    bossDoor: 'Face the boss door and unlock it',
    fire: 'Throw a fireball',
  },
  flaws: {
    'bad-size': 'A room is at most 15 by 11. For a floor, put whole 15 by 11 rooms side by side.',
    'open-edge': 'The edge of a 15 by 11 room must be wall. Put a # here.',
    'misplaced-door': 'A door goes in the middle of a wall of a 15 by 11 room. Move it there.',
    'lone-door': 'This door leads nowhere. Put one facing it in the next room.',
    'blocked-door': 'This door is blocked. Clear the cell in front of it.',
    'too-many': 'A level has at most one key, staff, boss and boss door. Remove this one.',
    crowded: 'A room holds at most 16 enemies. Remove this one.',
    'bad-path': 'A log needs a path of commas beside it, with no fork. Draw a line or a loop.',
    'nothing-to-do': 'There is nothing to do. Add an enemy, a key or a staff.',
    unreachable: 'This cannot be reached. Open a way to it.',
    'no-staff': 'This needs the staff. Put a / where it can be taken first.',
    'no-key': 'The boss door needs the key. Put a k where it can be taken first.',
  },
  compass,
  stage: (floor: number) => `Floor ${floor}`,
  levels: {
    gauntlet: 'The gauntlet',
    moat: 'The moat',
    sawmill: 'The sawmill',
    duel: 'The duel',
    keep: 'The Master’s keep',
  },
  legend: { floor: 'floor', player: 'player' },
};

export type Words = typeof en;

export type Name = keyof Words['names'];
