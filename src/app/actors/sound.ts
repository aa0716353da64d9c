import { CUES } from '../../audio/cues.ts';
import { SHARED_VOICES } from '../../engine/cues.ts';
import { createSoundscape } from '../../run/soundscape.ts';
import { USUAL_LISTENING } from '../../engine/guide.ts';
import type { Game } from '../../engine/game.ts';
import { CELL, clamp } from '../../engine/grid.ts';
import type { GameEvent } from '../../engine/rules.ts';
import { sizeOf } from '../../engine/scene.ts';
import type { Run } from '../../run/run.ts';
import { sceneOf } from '../../run/scene.ts';
import type { Settings } from '../../storage/settings.ts';
import { currentPlan } from '../context.ts';
import { eventsIn } from '../events.ts';
import { observer } from './observer.ts';

/** How far to one side an effect at the board's edge is heard. */
const WIDEST_PAN = 0.7;
const TICKS_PER_HEARTBEAT = 150;
const SILENT = { music: 0, effects: 0, cues: 0 };

/** Turns the run into effects and navigation cues, and keeps the volumes as they are set. */
export const sound = observer(({ speaker }) => {
  let applied: Settings | undefined;
  let prepared: Game | undefined;
  const sounding = createSoundscape();
  let beatAt: number | null = null;

  function prepare(game: Game | undefined): void {
    if (!game || game === prepared) return;
    prepared = game;
    const effects = Object.values(game.feedback).map((feedback) => feedback.sound);
    speaker.prepare([...effects, ...Object.values(CUES)]);
  }

  function playEvents({ setup: { game }, state }: Run, events: readonly GameEvent[]): void {
    const width = sizeOf(sceneOf(game, state)).columns * CELL;
    // One sound per type: a long walk must not play all its footsteps at once.
    for (const { type, at } of new Map(events.map((event) => [event.type, event])).values()) {
      const feedback = game.feedback[type];
      const across = at ? at.x / width : 0.5;
      const side = clamp(across * 2 - 1, -1, 1) * WIDEST_PAN;
      if (feedback) speaker.play(feedback.sound, feedback.cue ? 'cues' : 'effects', side);
    }
  }

  function playCues({ setup: { game }, state, ticks }: Run, { dangerCue }: Settings): void {
    if (!game.guide.isInPeril(state)) beatAt = null;
    else if (beatAt === null || (dangerCue && Math.abs(ticks - beatAt) >= TICKS_PER_HEARTBEAT)) {
      beatAt = ticks;
      speaker.play(CUES.peril, 'cues');
    }
    const cues = dangerCue ? game.guide.cues(state, USUAL_LISTENING) : [];
    for (const { voice, pan } of sounding(cues, ticks))
      speaker.play({ ...SHARED_VOICES, ...game.voices }[voice] ?? [], 'cues', pan);
  }

  return {
    update(now, news) {
      const { run, settings } = now;
      prepare(currentPlan(now)?.game);
      if (settings !== applied) speaker.setVolumes(settings.muted ? SILENT : settings);
      applied = settings;
      for (const item of news) {
        if (!run || (item.type !== 'ticked' && item.type !== 'stepped')) continue;
        const events = eventsIn(item);
        if (events.length > 0) playEvents(run, events);
        if (run.state.status === 'playing') playCues(run, settings);
      }
    },
    stop() {
      // At no volume, a later key press does not wake the speaker again.
      speaker.setVolumes(SILENT);
      speaker.close();
    },
  };
});
