// These tests check what must be true of every game, whatever its rules. More of them are in
// random-play.test.ts.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_LISTENING, QUESTIONS } from '../../src/engine/guide.ts';
import { ACTIONS } from '../../src/engine/input.ts';
import { LANGS } from '../../src/engine/language.ts';
import { parseBuiltInLevel } from '../../src/engine/level-format.ts';
import { tryStep } from '../../src/engine/rules.ts';
import { GAMES } from '../../src/games/all.ts';
import { boardText, startNextStage, statusOf } from '../../src/run/run.ts';
import { step } from '../../src/run/step.ts';
import { botPlays, runOf, STEP_MODE, wordsOf } from '../../scripts/bots/index.ts';
import { isNonsense, SEEDED, setupsOf, shippedLevelsOf } from '../support/any-game.ts';

describe.each(GAMES.map((game) => [game.id, game]))('%s', (_, game) => {
  const shipped = shippedLevelsOf(game);

  test('shipped levels parse as the level reader would parse them, so their stars are found', () => {
    shipped.forEach((level, i) =>
      expect(JSON.stringify(parseBuiltInLevel(game.levels.shipped[i].text))).toBe(
        JSON.stringify(runOf(game, { level }).setup.level.parsed),
      ),
    );
  });

  test('tryStep plays what step mode plays, and each step is described in both languages', () => {
    const actions = fc.array(fc.constantFrom(...ACTIONS), { minLength: 20, maxLength: 40 });
    const property = fc.property(setupsOf(game), actions, (setup, moves) => {
      let run = runOf(game, setup);
      for (const move of moves) {
        run = startNextStage(run) ?? run;
        if (statusOf(run) !== 'playing') return;
        const each = Array(setup.players).fill(move);
        const played = step(run, each, STEP_MODE);
        expect(tryStep(game.rules, run.state, each).state).toEqual(played.run.state);
        run = played.run;
        const [en, fr] = LANGS.map((lang) => [
          game.guide.report(played.result, wordsOf(game, lang), DEFAULT_LISTENING),
          game.guide.describe(run.state, wordsOf(game, lang), DEFAULT_LISTENING),
          ...QUESTIONS.map((question) =>
            game.guide.answer(run.state, question, wordsOf(game, lang), DEFAULT_LISTENING),
          ),
        ]);
        expect([...en, ...fr].filter(isNonsense)).toEqual([]);
        expect(fr[1]).not.toBe(en[1]);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 6 });
  });

  test('it has a lesson, and a page of things with their pictures', () => {
    // A lesson is a level, so an endless game borrows that of its family's first game.
    const teacher = game.isEndless ? GAMES.find(({ family }) => family === game.family) : game;
    expect(runOf(teacher, { level: teacher.lesson.level }).state.status).toBe('playing');
    for (const lang of LANGS) {
      const say = wordsOf(game, lang);
      const things = game.things(say);
      expect(things.length).toBeGreaterThan(0);
      expect(
        things.filter(({ kind, does, sound }) => !game.art.looks[kind] || !does || !sound.length),
      ).toEqual([]);
      expect(Object.keys(game.voices).filter((voice) => !say.texts.voices[voice])).toEqual([]);
    }
  });

  test('the player is one @ on the board', () => {
    expect(boardText(runOf(game)).match(/@/g)).toHaveLength(1);
  });

  test.skipIf(game.isEndless)('the bot wins', () => {
    expect(statusOf(botPlays(runOf(game)))).toBe('won');
  });

  test.skipIf(game.isEndless)('at least five levels are shipped', () => {
    expect(shipped.length).toBeGreaterThanOrEqual(5);
  });

  test.each(shipped.map((level, i) => [i + 1, level]))(
    'the bot wins shipped level %i',
    (_, level) => {
      expect(statusOf(botPlays(runOf(game, { level })))).toBe('won');
    },
  );

  test('each event has a sound of its own', () => {
    const sounds = Object.values(game.feedback).map(({ sound }) => JSON.stringify(sound));
    expect(sounds).not.toContain('[]');
    expect(new Set(sounds).size).toBe(sounds.length);
  });
});
