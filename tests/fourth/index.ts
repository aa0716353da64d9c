// Puddles: a whole game in one file, to show that the arcade needs nothing else of a game.
// Walk right along a street to the door. A drop falls on one cell every third step.

import { fill, oval } from '../../src/engine/art.ts';
import { tone } from '../../src/engine/feedback.ts';
import { type Game } from '../../src/engine/game.ts';
import { centre, clamp } from '../../src/engine/grid.ts';
import { dice, stream } from '../../src/engine/random.ts';
import { tryStep } from '../../src/engine/rules.ts';

const STEP_TICKS = 10;
const DOOR = 6;

const WORDS = {
  en: {
    title: 'Puddles',
    door: (cells) => `Door, ${cells} right.`,
    wait: 'Wait.',
    won: 'Home and dry!',
    lost: 'Soaked.',
  },
  fr: {
    title: 'Flaques',
    door: (cells) => `Porte à ${cells}.`,
    wait: 'Attendez.',
    won: 'Au sec !',
    lost: 'Trempé.',
  },
};

const rules = {
  version: 1,
  turnBased: false,
  stepTicks: STEP_TICKS,
  start: ({ seed, level }) => ({
    status: 'playing',
    stage: 1,
    score: 0,
    x: level?.rows[0].indexOf('@') ?? 0,
    drip: 2 + dice(stream(seed, 'drip')).roll(3),
    ticks: 0,
    move: 0,
  }),
  tick(state, [input], { noDamage }) {
    const ticks = state.ticks + 1;
    const move = { left: -1, right: 1 }[input.move] ?? state.move;
    if (ticks % STEP_TICKS > 0) return { state: { ...state, ticks, move }, events: [] };
    const x = clamp(state.x + move, 0, DOOR);
    const isHit = x === state.drip && (ticks / STEP_TICKS) % 3 === state.drip % 3 && !noDamage;
    const status = isHit ? 'lost' : x === DOOR ? 'won' : 'playing';
    const score = status === 'won' ? Math.max(1, 1000 - ticks) : 0;
    const events = x === state.x ? [] : [{ type: 'walked', at: centre({ x, y: 0 }) }];
    return { state: { ...state, ticks, move: 0, x, status, score }, events };
  },
  isSettled: ({ ticks }) => ticks % STEP_TICKS === 0,
  next: () => null,
  facts: ({ x, drip }) => [x, drip],
};

const isSafe = (state) => tryStep(rules, state, ['right']).state.status !== 'lost';
const say = (state, lang) =>
  WORDS[lang][state.status] ??
  (isSafe(state) ? WORDS[lang].door(DOOR - state.x) : WORDS[lang].wait);

const blurb = (lang) => ({
  title: WORDS[lang].title,
  goal: WORDS[lang].won,
  rules: [],
  byEar: WORDS[lang].wait,
  stage: () => WORDS[lang].title,
  onward: WORDS[lang].title,
  controls: { left: '←', right: '→' },
  sounds: { walked: WORDS[lang].title },
});

const look = (glyph, paint) => ({ glyph, ink: 'plain', poses: [[fill(paint, oval(8, 8, 5))]] });
const palette = { street: '#444', water: '#6cf', coat: '#fc3' };

export const puddles: Game = {
  id: 'puddles',
  blurb: { en: blurb('en'), fr: blurb('fr') },
  keys: [[{ left: ['ArrowLeft'], right: ['ArrowRight'] }]],
  assists: ['noDamage'],
  rules,
  guide: {
    opening: say,
    report: ({ after }, lang) => say(after, lang),
    isNews: ({ after }) => !isSafe(after),
    alert: () => '',
    answer: (state, _, lang) => say(state, lang),
    describe: say,
    ending: (state, lang) => ({ title: say(state, lang), detail: '' }),
    threat: () => null,
    isInPeril: () => false,
    destinations: () => [],
    hints: () => [],
  },
  levels: {
    legend: { '.': { en: 'street', fr: 'rue' }, '@': { en: 'player', fr: 'joueur' } },
    aliases: {},
    headers: {},
    most: { columns: DOOR, rows: 1 },
    check: () => null,
    shipped: [],
  },
  art: {
    looks: { street: look('.', 'street'), drip: look('o', 'water'), player: look('@', 'coat') },
    moods: { rain: { palette, sky: '#112' } },
    contrast: palette,
    accent: '#6cf',
  },
  feedback: { walked: { sound: [tone('sine', 400, 200, 60)] } },
  tune: { slotMs: 400, voices: [{ wave: 'sine', gain: 0.4, notes: 'C4 . E4 .' }] },
  view: ({ x, drip }) => ({
    terrain: [Array.from({ length: DOOR + 1 }, (_, cell) => (cell === drip ? 'drip' : 'street'))],
    sprites: [{ id: 'player', kind: 'player', ...centre({ x, y: 0 }) }],
    mood: 'rain',
    place: 'street',
  }),
  hud: ({ score }) => [{ type: 'text', spot: 'top-left', label: 'Score', value: `${score}` }],
  poster: () => rules.start({ seed: 'poster', level: null }),
  bot: (state) => [isSafe(state) ? 'right' : 'wait'],
};
