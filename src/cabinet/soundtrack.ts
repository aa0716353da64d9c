import type { Tune } from '../engine/feedback.ts';
import { CELL, clamp } from '../engine/grid.ts';
import type { GameEvent } from '../engine/rules.ts';
import { sizeOf } from '../engine/scene.ts';
import { eventsIn } from '../flow/events.ts';
import type { Flow } from '../flow/flow.ts';
import { playTune } from '../audio/music.ts';
import type { Speaker } from '../audio/speaker.ts';
import type { Run } from '../run/run.ts';
import { burstFor, CUES, ticksBetweenCues } from '../audio/cues.ts';
import type { Display } from './display.ts';
import type { Store } from '../platform/store.ts';

/** How far to one side an effect at the board's edge is heard. */
const WIDEST_PAN = 0.7;
const TICKS_PER_HEARTBEAT = 150;

/** Turns the run into effects, navigation cues and music. */
export function playSoundtrack(flow: Flow, display: Store<Display>, speaker: Speaker): void {
  let music: { tune: Tune; stop: () => void } | null = null;
  let cuedAt = 0;
  let beatAt: number | null = null;

  function tuneIn(): void {
    const { settings, status, hasCrashed } = display.get();
    const isOn = status === 'playing' && !hasCrashed && !settings.muted && settings.music > 0;
    const tune = isOn ? (flow.now().run?.setup.game.tune ?? undefined) : undefined;
    if (tune === music?.tune) return;
    music?.stop();
    music = tune ? { tune, stop: playTune(speaker, tune) } : null;
  }

  function playEvents({ setup: { game }, state }: Run, events: readonly GameEvent[]): void {
    const width = sizeOf(game.view(state)).columns * CELL;
    // One sound per type: a long walk must not play all its footsteps at once.
    for (const { type, at } of new Map(events.map((event) => [event.type, event])).values()) {
      const feedback = game.feedback[type];
      const across = at ? at.x / width : 0.5;
      const side = clamp(across * 2 - 1, -1, 1) * WIDEST_PAN;
      if (feedback) speaker.play(feedback.sound, feedback.cue ? 'cues' : 'effects', side);
    }
  }

  function playCues({ setup: { game }, state, ticks }: Run, isStep: boolean): void {
    const { dangerCue } = display.get().settings;
    if (!game.guide.isInPeril(state)) beatAt = null;
    else if (beatAt === null || (dangerCue && Math.abs(ticks - beatAt) >= TICKS_PER_HEARTBEAT)) {
      beatAt = ticks;
      speaker.play(CUES.peril, 'cues');
    }
    const threat = dangerCue ? game.guide.threat(state) : null;
    if (!threat || (!isStep && Math.abs(ticks - cuedAt) < ticksBetweenCues(threat))) return;
    cuedAt = ticks;
    const pulse = threat.overhead ? CUES.overhead : CUES.threat;
    speaker.play(isStep ? burstFor(threat) : pulse, 'cues', clamp(threat.side, -1, 1));
  }

  display.subscribe(tuneIn);
  flow.listen(({ run }, news) => {
    tuneIn();
    for (const item of news) {
      if (!run || (item.type !== 'ticked' && item.type !== 'strode')) continue;
      const events = eventsIn(item);
      if (events.length > 0) playEvents(run, events);
      if (run.state.status === 'playing') playCues(run, item.type === 'strode');
    }
  });
}
