import { goesByTurns, marked, ordersFor } from '../../run/play-options.ts';
import { rewind } from '../../run/playback.ts';
import { advance, goOn, statusOf } from '../../run/run.ts';
import { runFor, type Plan } from '../../run/seed.ts';
import { keepGoing, settle, step, travel } from '../../run/step.ts';
import { savesFor, slotFor, type Save } from '../../storage/saves.ts';
import { requestedSave, type Context } from '../context.ts';
import { planToStart } from '../run-setup.ts';
import { action, runAction, type Update } from './action.ts';
import { jumpTo, stepTo, tickFor } from './moves.ts';

/** A new run. A random seed is stored, so that the next game differs even after a reload. */
function newRun(plan: Plan, { data, settings }: Context, replaces?: Save): Update {
  const run = runFor(plan, settings.lastSeeds[plan.game.id]);
  const started = {
    ...jumpTo(run, { type: 'runStarted', replaces }, { type: 'stageBegan' }),
    plan,
    replay: null,
    scoreId: null,
  };
  if (plan.seed !== null) return started;
  const lastSeeds = { ...settings.lastSeeds, [plan.game.id]: run.setup.seed };
  data.choose({ lastSeeds });
  return { ...started, settings: { ...settings, lastSeeds } };
}

/** A new run in place of the plan's unfinished one. */
function replacingRun(plan: Plan | null | undefined, context: Context): Update | undefined {
  if (!plan) return undefined;
  // A restart replaces its own save, and must leave another tab's alone.
  const isRestart = context.plan && slotFor(context.plan) === slotFor(plan);
  return newRun(plan, context, isRestart ? undefined : savesFor(context.data, plan).own[0]);
}

export const playActions = {
  startChosenRun: action((context) => replacingRun(context.setups.at(-1)?.plan, context)),
  startRequestedRun: action((context) => replacingRun(planToStart(context), context)),
  restartRun: action((context) => (context.plan ? newRun(context.plan, context) : {})),
  beginNextStage: runAction((run) => jumpTo(goOn(run) ?? run, { type: 'stageBegan' })),
  closeRun: action(() => ({ run: null, plan: null, replay: null })),

  continueSavedRun: action<'checked'>((context, { replay: { last: run } }) => {
    const save = requestedSave(context);
    if (!save) return undefined;
    const plan = { ...run.setup, seed: save.isSeedFixed ? run.setup.seed : null };
    return { ...jumpTo(run, { type: 'runContinued', save }), plan, replay: null, scoreId: null };
  }),

  /** Marks the run as stepped or assisted, and finishes a half-made move before step mode. */
  applyPlayOptions: runAction((run, { playOptions }) => ({
    run: marked(playOptions.step ? settle(run, playOptions) : run, playOptions),
  })),
  markIfSteppedOrAssisted: runAction((run, { playOptions }) => ({ run: marked(run, playOptions) })),

  playTicks: runAction<'beat'>((from, { playOptions, services, lag }, beat) => {
    const { game, players } = from.setup;
    return tickFor(beat, playOptions.speed, { run: from, lag }, (run) =>
      statusOf(run) === 'playing'
        ? advance(run, ordersFor(game, services.held.poll(players), playOptions))
        : null,
    );
  }),
  step: runAction<'act'>((run, { playOptions }, { actions }) =>
    stepTo(step(run, actions, playOptions)),
  ),
  repeatStep: runAction<'keepGoing'>((run, { playOptions, listening }, { actions }) =>
    stepTo(keepGoing(run, actions, playOptions, listening)),
  ),
  walkRoute: runAction<'travel'>((run, { playOptions }, { actions }) =>
    stepTo(travel(run, actions, playOptions)),
  ),
  rewind: runAction((run, { playOptions }) =>
    jumpTo(rewind(run, goesByTurns(run.setup.game, playOptions)), { type: 'rewound' }),
  ),

  releaseKeys: action(({ services }) => void services.held.releaseAll()),
  showHint: action<'hint'>((_, { hint }) => ({ hint })),
  hideHint: action(() => ({ hint: null })),
  speak: action<'ask' | 'announce'>((_, request) => ({ news: [request] })),
};
