import type { GameTexts } from '../../../engine/game.ts';
import { counter } from '../../../engine/language.ts';
import type { SmokeEvent } from '../rules/state.ts';
import type { Size } from '../tuning.ts';

const count = counter('en');

const texts: GameTexts<SmokeEvent['type']> = {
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
    jet: 'Jet',
    shots: 'Shots',
    missed: 'Miss',
    split: 'Flame split',
    doused: 'Flame out',
    bounced: 'Bounce',
    broke: 'Plank broken',
    bumped: 'Wall',
    dropped: 'Bonus falling',
    faded: 'Bonus gone',
    coin: 'Coin',
    double: 'Double points',
    life: 'Extra life',
    hurry: '10 seconds to go',
    timeUp: 'Out of time',
    burnt: 'Burnt',
    restarted: 'Try again',
    cleared: 'Fire out',
  },
};

const SIZES = { 1: 'tiny', 2: 'small', 3: 'big', 4: 'huge' };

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
  sized: (size: Size) => `${SIZES[size]} flame`,
  flames: (n: number) => count(n, 'flame'),
  toGo: (n: number) => `${n} to go`,
  here: 'here',
  overhead: 'overhead',
  up: (cells: number) => `${cells} up`,
  coming: 'coming',
  leaving: 'leaving',
  rising: 'rising',
  falling: 'falling',
  prizes: { coin: 'coin', double: 'double', life: 'life' },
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
    shots: 'Shots now: aim ahead of the flames',
  },

  flaws: {
    'bad-water': 'Write “water: jet” or “water: shots”.',
    'bad-time': 'Give the time in whole seconds, from 5 to 999, as in “time: 60”.',
    'off-floor':
      'The firefighter must stand on the floor. Put @ on the bottom row, with air above.',
    'no-flame': 'There is no flame. Put a digit from 1 to 4 on the board.',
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
    water: 'jet or shots',
    time: 'seconds, from 5 to 999',
  },
};

export type Words = typeof en;
