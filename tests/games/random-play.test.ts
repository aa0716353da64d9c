// These tests check what must be true of every game in random play, whatever its rules.

import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { ARCADE_VOICES } from '../../src/audio/cues.ts';
import { CELL, DIRECTIONS } from '../../src/engine/grid.ts';
import { DEFAULT_LISTENING, GUIDANCES, STATUS_LINE_LENGTH } from '../../src/engine/guide.ts';
import { NO_AIDS } from '../../src/engine/input.ts';
import { LANGS } from '../../src/engine/language.ts';
import { sizeOf } from '../../src/engine/scene.ts';
import { GAMES } from '../../src/games/all.ts';
import { runOf, wordsOf } from '../../scripts/bots/index.ts';
import { isNonsense, SEEDED, setupsOf } from '../support/any-game.ts';

const input = fc.record({
  move: fc.constantFrom(null, ...DIRECTIONS),
  fire: fc.boolean(),
  use: fc.boolean(),
});

const isJsonLeaf = (value) =>
  value === null || ['string', 'boolean'].includes(typeof value) || Number.isFinite(value);

/**
 * Freezes a value all through, so that rules which change it in place throw. It also throws at
 * anything that JSON would not preserve, such as Infinity or a Set.
 */
function freezeJson(value) {
  if (isJsonLeaf(value)) return value;
  const isArray = Array.isArray(value);
  if (!isArray && value?.constructor !== Object) throw new Error(`${value} is not plain JSON.`);
  if (Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) if (isArray || part !== undefined) freezeJson(part);
  return Object.freeze(value);
}

const copyViaJson = (state) => JSON.parse(JSON.stringify(state));

// A script is a list of holds: each player's input, and the number of ticks that they hold it for.
const scripts = fc.array(fc.tuple(input, input, fc.integer({ min: 1, max: 40 })), {
  minLength: 30,
  maxLength: 80,
});

describe.each(GAMES.map((game) => [game.id, game]))('%s', (_, game) => {
  const setups = setupsOf(game);

  /** Returns every state of a script's play. The hooks may swap a state before it is played on. */
  function play(setup, script, { beforeHold = (it) => it, beforeTick = (it) => it } = {}) {
    let { state } = runOf(game, setup);
    const states = [state];
    for (const [first, second, ticks] of script) {
      const inputs = freezeJson([{ ...first }, { ...second }].slice(0, setup.players));
      state = beforeHold(state);
      for (let i = 0; i < ticks; i++) {
        if (state.status === 'cleared') state = game.rules.next(beforeTick(state));
        if (state.status !== 'playing') return states;
        state = game.rules.tick(beforeTick(state), inputs, NO_AIDS).state;
        states.push(state);
      }
    }
    return states;
  }

  // Playing takes most of this file's time, so these tests share one play of each script.
  let plays;

  beforeAll(() => {
    plays = fc.sample(fc.tuple(setups, scripts), SEEDED).map(([setup, script]) => ({
      setup,
      script,
      states: play(setup, script, { beforeTick: freezeJson }),
    }));
  });

  test('state is never mutated, and the same inputs give the same run from a JSON copy', () => {
    for (const { setup, script, states } of plays) {
      const end = states.at(-1);
      const again = play(setup, script, { beforeHold: copyViaJson }).at(-1);
      expect(JSON.stringify(again), JSON.stringify(setup)).toBe(JSON.stringify(end));
      expect(game.view(copyViaJson(end)).terrain).toEqual(game.view(end).terrain);
    }
  });

  test('facts are whole numbers', () => {
    const facts = plays.flatMap(({ states }) => states.flatMap(game.rules.facts));
    expect(facts.filter((fact) => !Number.isInteger(fact))).toEqual([]);
  });

  test('nothing leaves the board, and no two sprites share an id', () => {
    for (const { setup, states } of plays) {
      const strays = states.flatMap((state) => {
        const scene = game.view(state);
        const { columns, rows } = sizeOf(scene);
        const isOn = ({ x, y }) => x >= 0 && y >= 0 && x <= columns * CELL && y <= rows * CELL;
        const ids = scene.sprites.map(({ id }) => id);
        return scene.sprites.filter((sprite, i) => !isOn(sprite) || ids.indexOf(sprite.id) !== i);
      });
      expect(strays.slice(0, 5), JSON.stringify(setup)).toEqual([]);
    }
  });

  test.each(GUIDANCES)('every listening aid answers in each language, with %s', (guidance) => {
    const { guide } = game;
    const voices = Object.keys({ ...ARCADE_VOICES, ...game.voices });
    const isFaultyCue = ({ voice, pan, gain }) =>
      !voices.includes(voice) || !(Math.abs(pan) <= 1) || !(gain > 0 && gain <= 1);
    for (const { setup, states } of plays.slice(0, 6)) {
      const state = states.findLast(({ status }) => status === 'playing');
      const { columns, rows } = sizeOf(game.view(state));
      for (const lang of LANGS) {
        const say = wordsOf(game, lang);
        const targets = guide.targets(state, say);
        const listening = { ...DEFAULT_LISTENING, guidance, target: targets.at(-1)?.id ?? null };
        const cells = [guide.playerCell(state), { x: 0, y: 0 }, { x: columns - 1, y: rows - 1 }];
        const advice = guide.advise(state, say, listening);
        const texts = [
          advice.text,
          guide.statusLine(state, say),
          ...targets.map(({ name }) => name),
          ...cells.map((cell) => guide.readCell(state, cell, say)),
        ];
        expect(texts.filter(isNonsense)).toEqual([]);
        expect(advice.actions).toHaveLength(setup.players);
        expect(guide.statusLine(state, say).length).toBeLessThanOrEqual(STATUS_LINE_LENGTH);
        expect(new Set(targets.map(({ id }) => id)).size).toBe(targets.length);
        expect(guide.cues(state, listening).filter(isFaultyCue)).toEqual([]);
      }
    }
  });
});
