import type { Gauge, Spot } from '../../engine/scene.ts';
import type { Kind } from './art/index.ts';
import { secondsOf } from './rules/rounds.ts';
import type { Smoke } from './rules/state.ts';
import { tuningOf } from './tuning.ts';
import type { Words } from './words/en.ts';

function text(spot: Spot, label: string, value: number | string, urgent = false): Gauge<Kind> {
  return { type: 'text', spot, label, value: `${value}`, urgent };
}

export function hud(state: Smoke, words: Words): Gauge<Kind>[] {
  const { hud: say, texts, stage } = words;
  const { clock, grace, lives } = tuningOf(state);
  const gauges = [
    ...state.crew.map(({ score }, i) =>
      text(
        i === 0 ? 'top-left' : 'top-middle',
        state.players > 1 ? say.player + (i + 1) : say.score,
        score,
      ),
    ),
    text('top-right', say.time, secondsOf(state.time), state.time <= clock.hurry),
    text('bottom-right', say.round, state.stage),
  ];
  const count = text('bottom-left', say.lives, state.lives);
  // A longer row of hearts would not fit a phone.
  const isRow = state.lives > 0 && state.lives <= lives.first;
  gauges.push(
    isRow ? { ...count, type: 'icons', icons: Array<Kind>(state.lives).fill('life') } : count,
  );
  if (state.doubled > 0) gauges.push(text('bottom-middle', '×2', `${secondsOf(state.doubled)} s`));
  if (state.beat > 0 && state.time === 0) gauges.push(text('banner', '', texts.sounds.timeUp));
  else if (state.age < grace && state.status === 'playing') {
    gauges.push(text('banner', stage(state.stage), say.ready));
  }
  return gauges;
}
