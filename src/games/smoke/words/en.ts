import type { GameTexts } from '../../../engine/game.ts';
import { counter } from '../../../engine/language.ts';
import type { EventType } from '../rules/state.ts';
import { gatherWords } from './gather.ts';

const count = counter('en');
const content = gatherWords('en');

const texts: GameTexts<EventType> = {
  rules: [
    'Water splits a flame in two, and puts out the smallest.',
    'Touching a flame costs a life. So does running out of time.',
    'A jet hits along its whole height. From round 5, shots hit only where they are.',
    'Pick up bonuses: a coin, double points, a life.',
  ],
  byEar:
    'On “Danger”, do as you are told. On “Shoot”, water will hit. Any move that you are not warned against is safe. Distances are in steps.',
  onward: 'Next round',
  sounds: {
    ...content.sounds,
    missed: 'Miss',
    split: 'Flame split',
    doused: 'Flame out',
    bounced: 'Bounce',
    broke: 'Plank broken',
    bumped: 'Wall',
    dropped: 'Bonus falling',
    faded: 'Bonus gone',
    hurry: '10 seconds to go',
    timeUp: 'Out of time',
    burnt: 'Burnt',
    restarted: 'Try again',
    cleared: 'Fire out',
  },
};

export const en = {
  texts,
  hud: {
    score: 'Score',
    player: 'P',
    round: 'Round',
    lives: 'Lives',
    time: 'Time',
    ready: 'Ready!',
  },
  player: (number: number) => `player ${number}`,
  to: (who: string, what: string) => `${who}: ${what}`,

  or: ' or ',
  left: 'left',
  right: 'right',
  go: (ways: string) => `go ${ways}`,
  shoot: 'shoot',
  danger: 'danger!',
  trapped: 'trapped!',
  dontGo: (ways: string) => `not ${ways}`,
  dontShoot: 'don’t shoot',
  notReady: 'hose not ready',
  quiet: 'safe',

  flame: 'flame',
  names: content.names,
  flames: (n: number) => count(n, 'flame'),
  toGo: (n: number) => `${n} to go`,
  here: 'here',
  overhead: 'overhead',
  up: (cells: number) => `${cells} up`,
  coming: 'coming',
  leaving: 'leaving',
  rising: 'rising',
  falling: 'falling',
  noBonus: 'no bonus',
  platforms: { '#': 'girder', '=': 'plank' },
  roofs: { '#': 'under a girder', '=': 'under a plank', '.': 'open sky' },
  span: (from: string, to: string) => `${from} to ${to}`,
  room: (left: string, right: string) => `you can walk ${left}, ${right}`,
  lives: (n: number) => count(n, 'life', 'lives'),
  seconds: (n: number) => count(n, 'second'),
  points: (n: number) => count(n, 'point'),

  cleared: (round: number) => `Round ${round} cleared`,
  won: 'The street is saved!',
  lost: 'Game over',
  spare: (time: string) => `${time} to spare`,
  burning: (flames: string) => `${flames} still burning`,
  hints: {
    fire: 'Shoot water straight up',
    move: 'Keep clear of the flames',
  },
  hoseHints: content.hints,

  badWater: (hoses: readonly string[]) =>
    `Write ${hoses.map((hose) => `“water: ${hose}”`).join(' or ')}.`,
  noFlame: (advice: string) => `There is no flame. ${advice}`,
  putDigit: (first: string, last: string) => `Put a digit from ${first} to ${last} on the board.`,
  putOneOf: (glyphs: string) => `Put one of these on the board: ${glyphs}`,
  flaws: {
    'bad-time': 'Give the time in whole seconds, from 5 to 999, as in “time: 60”.',
    'off-floor':
      'The firefighter must stand on the floor. Put @ on the bottom row, with air above.',
    'too-many-flames': 'The flames would split into more than 256. Remove some.',
    'no-room': 'This flame overlaps a platform or an edge. Move it, or make it smaller.',
    'too-near': 'This flame reaches the firefighter within a second. Move it away.',
    unreachable: 'Water cannot reach this flame. Open a way through the platforms.',
  },
  stage: (round: number) => `Round ${round}`,
  levels: {
    shelter: 'Bus shelter',
    attic: 'Trouble in the attic',
    fireEscape: 'Fire escape',
    sparks: 'Sparks',
    warehouse: 'The warehouse',
  },
  legend: {
    air: 'air',
    plank: 'breakable plank',
    firefighter: 'firefighter',
    water: (hoses: readonly string[]) => hoses.join(' or '),
    time: 'seconds, from 5 to 999',
  },
};

export type Words = typeof en;
