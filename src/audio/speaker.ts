import type { Sound } from '../engine/feedback.ts';
import { attempt, succeeds } from '../platform/attempt.ts';
import { createNoise, playTone, render } from './synth.ts';

export const CHANNELS = ['music', 'effects', 'cues'] as const;
export type Channel = (typeof CHANNELS)[number];

export interface Speaker {
  /** Call during a gesture: browsers allow no sound before one. */
  wake(): void;
  /** Seconds on the audio clock, or undefined before the first gesture. */
  time(): number | undefined;
  /** `side` goes from -1 (left) to 1. `at` is on the audio clock, and now unless given. */
  play(sound: Sound, channel: Channel, side?: number, at?: number): void;
  setVolumes(volumes: Record<Channel, number>): void;
  close(): void;
}

interface Rig {
  readonly context: AudioContext;
  readonly gains: Record<Channel, GainNode>;
  readonly noise: AudioBuffer;
  /** Each sound that has been played. Null while it is being rendered. */
  readonly samples: WeakMap<Sound, AudioBuffer | null>;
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
  return { context, gains, noise: createNoise(context), samples: new WeakMap() };
}

function playInto(
  output: AudioNode,
  sound: Sound,
  { context, noise, samples }: Rig,
  at: number,
): void {
  const buffer = samples.get(sound);
  if (buffer) {
    const source = Object.assign(context.createBufferSource(), { buffer });
    source.connect(output);
    return source.start(at);
  }
  // The first time it is played live, since its samples take a moment to come.
  for (const tone of sound) playTone(tone, noise, output, at);
  if (buffer === null) return;
  samples.set(sound, null);
  void succeeds(async () => samples.set(sound, await render(sound, noise)));
}

/** Synthesises sounds with Web Audio, and is simply silent where that is forbidden. */
export function createSpeaker(): Speaker {
  let rig: Rig | undefined;
  let volumes: Record<Channel, number> = { music: 0, effects: 0, cues: 0 };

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
