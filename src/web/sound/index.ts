import { useSettings } from '../app/settings.ts';

/** One synthesised note, or a burst of noise filtered about its frequency. */
export interface Tone {
  readonly frequency: number;
  /** The frequency that it has slid to by its end. */
  readonly slideTo?: number;
  readonly seconds: number;
  readonly wave?: OscillatorType | 'noise';
  /** Its loudness at the start, from 0 to 1. */
  readonly gain?: number;
  /** Seconds from now until it starts. */
  readonly delay?: number;
}

const ATTACK_SECONDS = 0.005;
const SILENCE = 0.0001;

let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;

/** Browsers start audio only inside a tap or a key press, and iOS stops it again whenever the screen locks. */
export function wakeAudioOnInput(): void {
  const wake = (): void => {
    if (useSettings.getState().muted || typeof AudioContext === 'undefined') return;
    audio ??= new AudioContext();
    if (audio.state !== 'running') audio.resume().catch(() => undefined);
  };
  for (const type of ['click', 'keydown']) addEventListener(type, wake);
}

/** Plays tones, unless sound is muted or the page is hidden. */
export function playTones(...tones: readonly Tone[]): void {
  if (audio?.state !== 'running' || useSettings.getState().muted || document.hidden) return;
  for (const tone of tones) schedule(audio, tone);
}

function schedule(context: AudioContext, tone: Tone): void {
  const { frequency, slideTo, seconds, wave = 'sine', gain = 0.1, delay = 0 } = tone;
  const start = context.currentTime + delay;
  const end = start + seconds;

  const source = wave === 'noise' ? noiseSource(context) : new OscillatorNode(context, { type: wave });
  const voice = source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: 'bandpass' });
  if (voice !== source) source.connect(voice);
  voice.frequency.setValueAtTime(frequency, start);
  if (slideTo) voice.frequency.exponentialRampToValueAtTime(slideTo, end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(SILENCE, start);
  envelope.gain.linearRampToValueAtTime(gain, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  voice.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

function noiseSource(context: AudioContext): AudioBufferSourceNode {
  if (!noise) {
    const { sampleRate } = context;
    noise = new AudioBuffer({ length: sampleRate, sampleRate });
    noise.copyToChannel(
      Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
}
