import type { Sound, Tone } from '../engine/feedback.ts';
import { attempt, succeeds } from '../platform/attempt.ts';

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
}

/** Leaves room for several sounds at once, and keeps the music under the effects. */
const HEADROOM: Record<Channel, number> = { music: 0.12, effects: 0.35, cues: 0.45 };
const ATTACK_SECONDS = 0.005;

function buildRig(): Rig {
  const context = new AudioContext();
  const limiter = context.createDynamicsCompressor();
  limiter.connect(context.destination);
  const gain = (): GainNode => {
    const node = context.createGain();
    node.connect(limiter);
    return node;
  };
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  return { context, noise, gains: { music: gain(), effects: gain(), cues: gain() } };
}

function playTone({ context, noise }: Rig, tone: Tone, output: AudioNode, at: number): void {
  const start = at + tone.delay / 1000;
  const end = start + tone.ms / 1000;
  const envelope = context.createGain();
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(tone.gain, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(0.01, end);
  envelope.connect(output);

  let source: AudioBufferSourceNode | OscillatorNode;
  let pitched: BiquadFilterNode | OscillatorNode;
  if (tone.wave === 'noise') {
    source = Object.assign(context.createBufferSource(), { buffer: noise, loop: true });
    pitched = Object.assign(context.createBiquadFilter(), { type: 'bandpass' });
    source.connect(pitched);
  } else {
    source = pitched = Object.assign(context.createOscillator(), { type: tone.wave });
  }
  pitched.frequency.setValueAtTime(tone.from, start);
  pitched.frequency.exponentialRampToValueAtTime(tone.to, end);
  pitched.connect(envelope);
  source.start(start);
  source.stop(end);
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
        for (const tone of sound) playTone(rig, tone, panner, at ?? rig.context.currentTime);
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
