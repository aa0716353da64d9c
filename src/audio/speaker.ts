import type { Sound } from '../engine/feedback.ts';
import { attempt, succeeds } from '../platform/attempt.ts';
import { createNoise, playTone, render, type Clip } from './synth.ts';

export const CHANNELS = ['music', 'effects', 'cues'] as const;
export type Channel = (typeof CHANNELS)[number];

export interface Speaker {
  /** Call during a gesture: browsers allow no sound before one. */
  wake(): void;
  /** Seconds on the audio clock, or undefined before the first gesture. */
  time(): number | undefined;
  /** `side` goes from -1 (left) to 1. `at` is on the audio clock, and now unless given. */
  play(sound: Sound, channel: Channel, side?: number, at?: number): void;
  /** Renders the sounds that will be played often. Any other is synthesised each time. */
  prepare(sounds: readonly Sound[]): void;
  setVolumes(volumes: Record<Channel, number>): void;
  close(): void;
}

interface Rig {
  readonly context: AudioContext;
  readonly gains: Record<Channel, GainNode>;
  readonly noise: AudioBuffer;
  clips: ReadonlyMap<Sound, Clip>;
}

/** Leaves room for several sounds at once, and keeps the music under the effects. */
const HEADROOM: Record<Channel, number> = { music: 0.12, effects: 0.35, cues: 0.45 };

function buildRig(): Rig {
  const context = new AudioContext();
  const limiter = context.createDynamicsCompressor();
  limiter.connect(context.destination);
  const gain = (): GainNode => {
    const node = context.createGain();
    node.connect(limiter);
    return node;
  };
  const gains = { music: gain(), effects: gain(), cues: gain() };
  return { context, gains, noise: createNoise(context), clips: new Map() };
}

function playInto(
  output: AudioNode,
  sound: Sound,
  { context, noise, clips }: Rig,
  at: number,
): void {
  const clip = clips.get(sound);
  if (!clip) return sound.forEach((tone) => playTone(tone, noise, output, at));
  const source = Object.assign(context.createBufferSource(), { buffer: clip.buffer });
  source.connect(output);
  source.start(at, clip.start, clip.length);
}

/** Synthesises sounds with Web Audio, and is simply silent where that is forbidden. */
export function createSpeaker(): Speaker {
  let rig: Rig | undefined;
  let volumes: Record<Channel, number> = { music: 0, effects: 0, cues: 0 };

  let wanted: readonly Sound[] = [];

  function renderWanted(): void {
    const [own, sounds] = [rig, wanted];
    if (!own || sounds.length === 0) return;
    wanted = [];
    void succeeds(async () => (own.clips = await render(sounds, own.noise)));
  }

  function applyVolumes(): void {
    for (const channel of CHANNELS) {
      if (rig) rig.gains[channel].gain.value = volumes[channel] * HEADROOM[channel];
    }
  }

  /** Browsers suspend a context in the background, and iOS interrupts it for a call. */
  function revive(): void {
    if (rig && rig.context.state !== 'running') void succeeds(() => rig?.context.resume());
  }

  return {
    wake() {
      if (rig?.context.state === 'closed') rig = undefined;
      if (CHANNELS.some((channel) => volumes[channel] > 0)) rig ??= attempt(buildRig);
      attempt(applyVolumes);
      revive();
      renderWanted();
    },
    prepare(sounds) {
      wanted = sounds;
      renderWanted();
    },
    time: () => rig?.context.currentTime,
    play(sound, channel, side = 0, at) {
      attempt(() => {
        if (!rig || volumes[channel] === 0) return;
        revive();
        const panner = rig.context.createStereoPanner();
        panner.pan.value = side;
        panner.connect(rig.gains[channel]);
        playInto(panner, sound, rig, at ?? rig.context.currentTime);
      });
    },
    setVolumes(chosen) {
      volumes = chosen;
      attempt(applyVolumes);
    },
    close() {
      const context = rig?.context;
      rig = undefined;
      void succeeds(() => context?.close());
    },
  };
}
