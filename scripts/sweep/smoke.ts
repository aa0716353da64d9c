import { CELL } from '../../src/engine/grid.ts';
import { IDLE, inputFor, NO_AIDS, type Action, type Input } from '../../src/engine/input.ts';
import { dice, stream, type Dice } from '../../src/engine/random.ts';
import { bestMove } from '../../src/games/smoke/bot.ts';
import { foresee, isSafe, type Future } from '../../src/games/smoke/forecast.ts';
import { card } from '../../src/games/smoke/classic/card.ts';
import { TUNINGS } from '../../src/games/smoke/classic/tuning.ts';
import { FLAMES, type FlameKind } from '../../src/games/smoke/content.ts';
import { createRules } from '../../src/games/smoke/rules/index.ts';
import { begin } from '../../src/games/smoke/rules/rounds.ts';
import type { Flame, Smoke } from '../../src/games/smoke/rules/state.ts';
import { smoke } from '../../src/games/smoke/classic/index.ts';
import type { Measure } from '../measure.ts';
import { botWins, meanByStage, onEverySeed } from './common.ts';

const rules = createRules(TUNINGS);
const { rounds, encores, lives } = TUNINGS[card.version - 1];

function roundOf(seed: string, players: number, stage: number, attempt: number): Smoke {
  const first = rules.start({ seed, level: null, players, version: card.version });
  return begin({ ...first, stage, attempt });
}

/** Numbers of players, each with the lives already lost in the round. */
const CASES = [
  [1, 0],
  [1, 1],
  [2, 0],
] as const;

function hurtsAtOnce(from: Smoke): boolean {
  let state = from;
  while (state.age < 60 && state.lives === from.lives) {
    state = rules.tick(state, [IDLE, IDLE], NO_AIDS).state;
  }
  return state.lives < from.lives;
}

/** Null when no round can hurt a player who stands still for its first second. */
function checkSeed(seed: string): string | null {
  for (let stage = 1; stage <= rounds.length + encores.length; stage++) {
    for (const [players, attempt] of CASES) {
      if (!hurtsAtOnce(roundOf(seed, players, stage, attempt))) continue;
      return `round ${stage}, attempt ${attempt + 1}, hurts ${players} player(s) in its first second`;
    }
  }
  return null;
}

/**
 * A model of a person playing in real time. Delay alone would be no handicap, since the rules can
 * be run forward exactly, so the model also judges by eye and cannot watch everything.
 */
const PERSON = {
  /** 250 ms: what is acted on is what was on the screen this many ticks ago. */
  reaction: 15,
  /** How many of the nearest flames it keeps an eye on, besides those too big to miss. */
  attention: 4,
  /** How far it can be wrong about a flame's place, and about its speed in a second. */
  blur: { place: CELL / 4, speed: CELL },
  /** How many steps it thinks ahead. */
  foresight: 6,
  /** The room that it likes to leave. */
  berth: CELL / 2,
  /** With this many little flames about, it leaves the big ones for later. */
  crowd: 3,
};

const isBig = (kind: FlameKind): boolean => FLAMES[kind].size > 2;

/** Where the person believes that things are now, from an old sight and the keys pressed since. */
function imagined(seen: Smoke, pressed: readonly Input[], luck: Dice): Smoke {
  const { place, speed } = PERSON.blur;
  const { arena, crew } = seen;
  const off = (most: number): number => luck.roll(2 * most + 1) - most;
  const gap = ({ x, y }: Flame): number => Math.hypot(x - (crew[0]?.x ?? 0), arena.floor - y);
  const flames = [...seen.flames]
    .sort((a, b) => gap(a) - gap(b))
    .filter(({ kind }, rank) => rank < PERSON.attention || isBig(kind))
    .map((flame) => {
      const { radius } = FLAMES[flame.kind];
      const x = Math.min(arena.width - radius, Math.max(radius, flame.x + off(place)));
      return { ...flame, x, fall: flame.fall + off(speed) };
    });
  let state: Smoke = { ...seen, flames };
  for (const input of pressed) {
    if (state.status !== 'playing') break;
    state = rules.tick(state, [input], { noDamage: true, noTimeLimit: true }).state;
  }
  return state;
}

/** The future with each flame taking more room than it does. */
function warily(future: Future): Future {
  const { berth } = PERSON;
  const frames = future.frames.map((flames) => {
    const widened: Flame[] = [];
    for (const { id, kind, born, x, y, way, fall } of flames) {
      for (const side of [-berth, berth])
        widened.push({ id, kind, born, x: x + side, y: y + berth, way, fall });
    }
    return widened;
  });
  return { ...future, frames };
}

function decide(state: Smoke, crowd: number): Action {
  const x = state.crew[0]?.x ?? 0;
  const wet = foresee(state, 0, PERSON.foresight);
  const isRash =
    wet.target && wet.target !== 'platform' && isBig(wet.target) && crowd >= PERSON.crowd;
  if (wet.target && !isRash && isSafe(warily(wet), x, 'fire')) return 'fire';
  const calm = wet.target ? foresee(state, undefined, PERSON.foresight) : wet;
  const wary = bestMove(warily(calm), x);
  return wary.lasts === calm.steps ? wary.move : bestMove(calm, x).move;
}

function clears(from: Smoke, luck: Dice): boolean {
  const sights = [from];
  const pressed: Input[] = [];
  let state = from;
  let input = IDLE;
  while (state.status === 'playing' && state.beat === 0) {
    const then = state.age - PERSON.reaction;
    const seen = sights[then];
    if (seen && then % rules.stepTicks === 0) {
      const crowd = seen.flames.filter(({ kind }) => !isBig(kind)).length;
      input = inputFor(decide(imagined(seen, pressed.slice(then), luck), crowd));
    }
    state = rules.tick(state, [input], NO_AIDS).state;
    pressed.push(input);
    sights.push(state);
  }
  return state.flames.length === 0;
}

const strainUnit = 'lives lost per round';

/** Each round is played on its own until it is cleared, or has cost as many lives as one can hold. */
function strain(seed: string): number[] {
  const luck = dice(stream(seed, 'person'));
  return rounds.map((_, i) => {
    let lost = 0;
    while (lost < lives.most && !clears(roundOf(seed, 1, i + 1, lost), luck)) lost++;
    return lost;
  });
}

export function* measures(share: number): Generator<Measure> {
  yield onEverySeed('Fair', 10_000 * share, checkSeed);
  yield botWins(smoke, 1000 * share);
  yield meanByStage(strainUnit, 1000 * share, strain);
}
