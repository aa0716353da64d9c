import type { Game } from '../../engine/game.ts';
import { clamp } from '../../engine/grid.ts';
import type { GameState } from '../../engine/rules.ts';
import type { Scene } from '../../engine/scene.ts';
import { attempt } from '../../platform/attempt.ts';
import type { Run } from '../../run/run.ts';
import type { PlayedSteps } from '../../run/step.ts';
import { eventsIn } from '../events.ts';
import { observer } from './observer.ts';

/** A step is over at once for the rules, and played out on screen a little faster than life. */
const MS_PER_TICK = 12;
const SHORTEST_MS = 90;
const LONGEST_MS = 800;
const FRAME_MS = 16;

/** Gives the board its frames, whether the clock or a step moves the run. */
export const drawing = observer(({ frames }) => {
  const calm = attempt(() => matchMedia('(prefers-reduced-motion: reduce)'));
  const scenes = new WeakMap<GameState, Scene>();
  /** The step that is being played out. */
  let playing: { run: Run; request: number } | null = null;

  function sceneOf(game: Game, state: GameState): Scene {
    const scene = scenes.get(state) ?? game.view(state);
    scenes.set(state, scene);
    return scene;
  }

  function show(
    { setup: { game } }: Run,
    state: GameState,
    before?: GameState | null,
    blend = 1,
  ): void {
    const previous = before ? sceneOf(game, before) : null;
    frames.set({ scene: sceneOf(game, state), previous, blend, isCalm: calm?.matches ?? false });
  }

  function playOut({ run, result, trail }: PlayedSteps): void {
    const states = [result.before, ...trail];
    const ms = clamp(trail.length * MS_PER_TICK, SHORTEST_MS, LONGEST_MS);
    const start = performance.now() - FRAME_MS;
    const draw = (): void => {
      const at = Math.min(1, (performance.now() - start) / ms) * trail.length;
      const index = Math.ceil(at);
      show(run, states[index] ?? run.state, states[index - 1], 1 - (index - at));
      playing = at < trail.length ? { run, request: requestAnimationFrame(draw) } : null;
    };
    draw();
  }

  function stop(): void {
    if (!playing) return;
    const { run, request } = playing;
    playing = null;
    cancelAnimationFrame(request);
    show(run, run.state);
  }

  return {
    update({ run, previous, lag, status, settings }, news, before) {
      const steps = news.find((item) => item.type === 'stepped')?.steps;
      if (playing && !steps && run === before.run) return;
      stop();
      if (!run) return frames.set({ scene: null, previous: null });
      const isGliding = !calm?.matches && settings.theme !== 'ascii';
      if (steps && isGliding && run !== before.run) playOut(steps);
      else show(run, run.state, status === 'playing' ? previous : null, lag);

      const events = news.flatMap(eventsIn);
      const placeOf = (it: Run): string => sceneOf(it.setup.game, it.state).place;
      // What happened in the room just left has no place in this one.
      if (events.length > 0 && before.run && placeOf(before.run) === placeOf(run))
        frames.set({ events });
    },
    stop,
  };
});
