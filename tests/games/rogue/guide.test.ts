import { describe, expect, test } from 'vitest';
import { createRun } from '../../../src/embed/core.ts';
import { tryStep } from '../../../src/engine/rules.ts';
import { rogue } from '../../../src/games/rogue/classic/index.ts';
import { goOn, statusOf } from '../../../src/run/run.ts';
import { keepGoing } from '../../../src/run/step.ts';
import { runOf, STEP_MODE } from '../../support/play.ts';
import { wordsOf } from '../../support/words.ts';
import { listener } from './listener.ts';
import {
  botSteps,
  corridor,
  floorOf,
  guide,
  hold,
  ofType,
  play,
  rules,
  scene,
} from './scenario.ts';

const STAFF = { hasStaff: true };
const WAYS = { north: 'up', south: 'down', west: 'left', east: 'right' };

describe('a report', () => {
  const lane = scene(`
    .....k
    @....<
    o.....`);

  test('puts danger and the ways out first', () => {
    expect(play(lane, 'wait*7').said).toBe('Arrow from the east. Safe: north.');
    expect(play(lane, 'wait*7', 'fr').said).toBe('Flèche venant de l’est. Esquivez au nord.');
  });

  test('names the moves that would hurt', () => {
    expect(play(lane, 'up wait*6').said).toBe('Avoid south.');
  });

  test('says nothing twice, and is never empty', () => {
    expect(play(scene('@...k'), 'right').said).toBe('Go 3 east.');
    expect(play(scene('@...k'), 'right wait').said).toBe('All clear.');
  });

  test('names what is bumped, each time', () => {
    const start = scene('@o. ..k');
    expect([play(start, 'right').said, play(start, 'right*2').said]).toEqual(
      Array(2).fill('Rock east.'),
    );
  });

  test('leads to a stance that faces the foe, since walking is the only way to turn', () => {
    const start = scene('@..... ....v.', STAFF);
    expect(guide.opening(start, wordsOf(rogue))).toContain(
      'Howler, 4 east, 1 south. Go 1 south, 1 east to aim.',
    );
    expect(play(start, 'down right').said).toBe('Clear shot.');
    expect(play(start, 'down right fire').said).toMatch(/^On target/);
    expect(play(start, 'fire').said).toBe('Shot wide.');
  });

  test('agrees in French', () => {
    expect(play(scene('@L,.v', STAFF), 'fire', 'fr').said).toMatch(/^Bûche vaincue, encore 1\./);
    expect(play(scene('@h.k', { health: 5 }), 'right', 'fr').said).toMatch(
      /^Cœur ramassé\. 3 cœurs et demi\./,
    );
  });
});

describe('forecasts', () => {
  const steps = botSteps(floorOf(4, 3)).map((step) => ({
    ...step,
    said: guide.report(step, wordsOf(rogue)),
  }));
  const live = steps.filter(({ after }) => after.status === 'playing');
  const hurts = (state, action) =>
    ofType(tryStep(rules, state, [action]).events, 'hurt').length > 0;

  test('no move that is called safe, or not warned of, hurts', () => {
    const moves = (words) => words.split(', ').map((word) => WAYS[word] ?? word);
    const wrong = live.flatMap(({ after, said }) => {
      const [, safe] = /Safe: ([^.]*)/.exec(said) ?? [];
      const avoid = moves(/Avoid ([^.]*)/.exec(said)?.[1] ?? '');
      const allowed = safe ? moves(safe) : ['wait', 'fire', ...Object.values(WAYS)];
      return allowed.filter((action) => !avoid.includes(action) && hurts(after, action));
    });
    expect(wrong).toEqual([]);
    expect(live.filter(({ said }) => /Safe|Avoid/.test(said)).length).toBeGreaterThan(20);
  });

  test('a clear shot hits, and a shot that would hit is called clear', () => {
    const idle = live.filter(({ after }) => after.fireballs.length === 0);
    const hits = ({ after }) =>
      hold(after, [{ fire: true }, 10], [{}, 80]).events.some(
        ({ type }) => type === 'killed' || type === 'struck',
      );
    expect(idle.map(({ said }) => said.includes('Clear shot'))).toEqual(idle.map(hits));
    expect(idle.filter(hits).length).toBeGreaterThan(20);
  });

  test('a typical step takes under 12 words', () => {
    const short = steps.filter(({ said }) => said.split(' ').length < 12);
    expect(short.length / steps.length).toBeGreaterThan(0.75);
  });

  test("a bomb's reach is told", () => {
    const state = { ...scene('@...k ..... .....'), bombs: [{ x: 7, y: 5, due: 120 }] };
    expect(guide.answer(state, 'threats', wordsOf(rogue))).toBe(
      'Bomb, 2 east, 1 south, explodes in 12 steps over 1 east to 3 east, 2 south.',
    );
  });
});

test('the description has all that is on the screen', () => {
  const state = scene(corridor('%.oo.@.=.h..v.+', '+......k......#').replace('%', '#'));
  expect(guide.describe(state, wordsOf(rogue)).split('. ')).toEqual([
    'Howler, 7 east, aims south',
    expect.stringMatching(/^Howler, go /),
    'Heart, 4 east',
    'Shut door, 9 east, to a new room',
    '5 hearts',
    'No staff, no key',
    'Facing east',
    'Floor 1, 1 room visited of 2 known',
    '0 points',
    'Room, 4 west, 4 north to 8 east, 4 south',
    'Rocks: 3 west to 2 west',
    'Pits: 2 east.',
  ]);
});

describe('destinations', () => {
  const hub = scene(corridor('#....../......%', '%.....h.@.....+', '+......k......#'));

  test('are listed most useful first, and each route gets there', () => {
    const ends = guide
      .destinations(hub, wordsOf(rogue))
      .map(({ name, route }) => [name, play(hub, route.join(' ')).events.at(-1).type]);
    expect(ends).toEqual([
      ['Cracked wall, west', 'crumbled'],
      ['Door, east, to a new room', 'entered'],
      ['Heart, 2 west', 'heart'],
    ]);
  });

  test('are not offered during a fight', () => {
    expect(guide.destinations(scene('@.k.v'), wordsOf(rogue))).toEqual([]);
  });
});

test('keeping on never hurts, and saves a third of the key presses or more', () => {
  let run = runOf(rogue, { seed: '5' });
  let presses = 0;
  const wounds = [];
  for (; statusOf(run) !== 'won' && presses < 2000; presses++) {
    run = goOn(run) ?? run;
    const played = keepGoing(run, rogue.bot(run.state), STEP_MODE);
    wounds.push(...ofType(played.result.events, 'hurt'));
    run = played.run;
  }
  expect([statusOf(run), wounds]).toEqual(['won', []]);
  expect(presses).toBeLessThan((run.ticks / rules.stepTicks) * (2 / 3));
}, 60_000);

test('in real time only important events are spoken', () => {
  const { state, events } = hold(scene('@..<'), [{}, 70]);
  expect(guide.alert(state, events, wordsOf(rogue))).toBe('Hurt by an arrow. 4.5 hearts.');
  expect(
    guide.alert(
      state,
      events.filter(({ type }) => type !== 'hurt'),
      wordsOf(rogue),
    ),
  ).toBe('');
});

test('the cue is panned toward a coming arrow, and quickens as it nears', () => {
  const [none, far, near] = [0, 40, 70].map((ticks) =>
    guide.threat(hold(scene('>......@'), [{}, ticks]).state),
  );
  expect([none, far.side]).toEqual([null, -1]);
  expect(near.nearness).toBeGreaterThan(far.nearness);
});

test('hints name a key when it is useful', () => {
  const first = (state) => guide.hints(state, wordsOf(rogue))[0].id;
  const sealed = (door) => corridor(`#......@......${door}`, '+......k......#');
  const states = [
    floorOf(1),
    scene('@.v'),
    scene(sealed('%')),
    scene('@./'),
    scene('@.v', STAFF),
    scene(sealed('&'), { ...STAFF, hasKey: true }),
  ];
  expect(states.map(first)).toEqual(['move', 'howler', 'cracked', 'staff', 'fire', 'bossDoor']);
});

test.each(['1', '2'])(
  'a player with only the narration wins seed %s',
  (seed) => {
    const run = createRun({ game: 'rogue', seed });
    const choose = listener();
    let said = '';
    for (let steps = 0; steps < 4000 && !['won', 'lost'].includes(run.summary.status); steps++) {
      said = run.summary.status === 'cleared' ? run.next() : run.step(choose(said, run.look));
    }
    expect(run.summary).toMatchObject({ status: 'won', stage: 3, assisted: false });
  },
  60_000,
);
