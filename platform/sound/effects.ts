import { noiseSource, playTone, type Tone } from './voices';

export type Effect = 'pick-up' | 'put-down' | 'jump' | 'crown' | 'win' | 'lose';

/** A music-box phrase: one soft bell for each pitch in hertz. */
function bells(pitches: number[], gap: number, length: number): Tone[] {
  return pitches.flatMap((pitch, index) => [
    { from: pitch, delay: index * gap, length, level: 0.2 },
    { from: pitch * 3, delay: index * gap, length: length / 3, level: 0.03 },
  ]);
}

const TONES: Record<Effect, Tone[]> = {
  'pick-up': [{ from: 420, to: 620, length: 0.08, level: 0.16 }],
  'put-down': [{ from: 260, to: 150, length: 0.12, level: 0.4 }],
  jump: [{ from: 330, to: 170, length: 0.14, level: 0.35 }],
  crown: bells([784, 988, 1175, 1568], 0.08, 0.7),
  win: bells([523, 659, 784, 659, 784, 1047], 0.15, 0.9),
  lose: bells([587, 494, 440, 392], 0.24, 1.1),
};

export function playEffect(output: AudioNode, effect: Effect): void {
  for (const tone of TONES[effect]) playTone(output, tone);
  if (effect === 'jump') crunch(output);
}

/** Three quick bites of bright noise: a cookie snapping. */
function crunch(output: AudioNode): void {
  const { context } = output;
  const noise = noiseSource(context, 0.2);
  const filter = new BiquadFilterNode(context, { type: 'bandpass', frequency: 2400, Q: 0.8 });
  const envelope = new GainNode(context, { gain: 0 });
  [0.22, 0.14, 0.07].forEach((level, bite) => {
    const start = context.currentTime + bite * 0.045;
    envelope.gain.setValueAtTime(level, start);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + 0.04);
  });
  noise.connect(filter).connect(envelope).connect(output);
  noise.start();
}
