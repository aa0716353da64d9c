import { clamp } from '../engine/grid.ts';
import type { Game } from '../engine/game.ts';
import type { GameState } from '../engine/rules.ts';
import type { Scene } from '../engine/scene.ts';
import type { Flow } from '../flow/flow.ts';
import { attempt } from '../platform/attempt.ts';
import type { PlayedSteps } from '../run/step.ts';
import type { Display } from './display.ts';
import { createStore, type Store } from '../platform/store.ts';

/** What to draw now: a scene, `blend` of the way there from the one before. */
export interface Frame {
  readonly scene: Scene | null;
  readonly previous: Scene | null;
  readonly blend: number;
  /** The player has asked for less motion. */
  readonly isCalm: boolean;
}

/** A step is over at once for the rules, and played out on screen a little faster than life. */
const MS_PER_TICK = 12;
const SHORTEST_MS = 90;
const LONGEST_MS = 800;
const FRAME_MS = 16;

/** The frames that the board draws, whether the clock or a step moves the run. */
export function createReel(flow: Flow, display: Store<Display>): Store<Frame> & { stop(): void } {
  const reel = createStore<Frame>({ scene: null, previous: null, blend: 1, isCalm: false });
  const scenes = new WeakMap<GameState, Scene>();
  const calm = attempt(() => matchMedia('(prefers-reduced-motion: reduce)'));
  let request = 0;

  function show(
    game: Game,
    state: GameState,
    before: GameState | null | undefined,
    blend: number,
  ): void {
    const { scene: last } = reel.get();
    const sceneOf = (it: GameState): Scene => scenes.get(it) ?? game.view(it);
    const scene = sceneOf(state);
    // Only the latest is worth remembering: it is the next frame's previous scene.
    if (scene !== last) scenes.set(state, scene);
    const previous = before ? sceneOf(before) : null;
    reel.set({ scene, previous, blend, isCalm: calm?.matches ?? false });
  }

  function playOut({ run, result, trail }: PlayedSteps): void {
    const states = [result.before, ...trail];
    const ms = clamp(trail.length * MS_PER_TICK, SHORTEST_MS, LONGEST_MS);
    const start = performance.now() - FRAME_MS;
    const draw = (): void => {
      const at = Math.min(1, (performance.now() - start) / ms) * trail.length;
      const index = Math.ceil(at);
      show(run.setup.game, states[index] ?? run.state, states[index - 1], 1 - (index - at));
      request = at < trail.length ? requestAnimationFrame(draw) : 0;
    };
    draw();
  }

  function stop(): void {
    if (!request) return;
    cancelAnimationFrame(request);
    request = 0;
    const { run } = flow.now();
    if (run) show(run.setup.game, run.state, null, 1);
  }

  flow.listen(({ run, previous, lag, status }, news, before) => {
    const played = news.find((item) => item.type === 'strode')?.played;
    if (request && !played && run === before.run) return;
    stop();
    const isGliding = !calm?.matches && display.get().settings.theme !== 'ascii';
    if (!run) reel.set({ scene: null, previous: null });
    else if (played && isGliding && run !== before.run) playOut(played);
    else show(run.setup.game, run.state, status === 'playing' ? previous : null, lag);
  });

  return { ...reel, stop };
}
