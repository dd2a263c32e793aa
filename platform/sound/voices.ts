export interface Tone {
  /** Pitch in hertz, gliding to `to` if that is given. */
  readonly from: number;
  readonly to?: number;
  /** In seconds. */
  readonly delay?: number;
  readonly length: number;
  readonly level: number;
}

const ATTACK = 0.008;
/** An exponential ramp cannot reach zero. */
const SILENT = 0.0001;

export function playTone(output: AudioNode, { from, to, delay = 0, length, level }: Tone): void {
  const { context } = output;
  const start = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { frequency: from });
  oscillator.frequency.setValueAtTime(from, start);
  oscillator.frequency.exponentialRampToValueAtTime(to ?? from, start + length);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(level, start + ATTACK);
  envelope.gain.exponentialRampToValueAtTime(SILENT, start + length);
  oscillator.connect(envelope).connect(output);
  oscillator.start(start);
  oscillator.stop(start + length);
}

export function noiseSource(context: BaseAudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return new AudioBufferSourceNode(context, { buffer });
}
