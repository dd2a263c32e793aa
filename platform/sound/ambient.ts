import { noiseSource, playTone } from './voices';

/** Starts water against the hull and a distant bird now and then. Returns what stops them. */
export function startAmbient(output: AudioNode): () => void {
  const { context } = output;
  const bed = new GainNode(context, { gain: 0 });
  bed.gain.setTargetAtTime(1, context.currentTime, 0.6);
  bed.connect(output);

  // The swells drift against each other, so the lapping never falls into a pattern.
  const sources = [...lapping(bed, 320, 0.13, 0.16), ...lapping(bed, 850, 0.31, 0.035)];
  let timer: ReturnType<typeof setTimeout>;
  const awaitBird = (): void => {
    timer = setTimeout(
      () => {
        sing(bed);
        awaitBird();
      },
      5000 + Math.random() * 12_000,
    );
  };
  awaitBird();

  return () => {
    clearTimeout(timer);
    for (const source of sources) source.stop();
    bed.disconnect();
  };
}

function lapping(
  output: AudioNode,
  pitch: number,
  swellsPerSecond: number,
  level: number,
): AudioScheduledSourceNode[] {
  const { context } = output;
  const water = noiseSource(context, 3);
  water.loop = true;
  const filter = new BiquadFilterNode(context, { type: 'bandpass', frequency: pitch, Q: 1.1 });
  const loudness = new GainNode(context, { gain: level });
  const swell = new OscillatorNode(context, { frequency: swellsPerSecond });
  swell.connect(new GainNode(context, { gain: level * 0.7 })).connect(loudness.gain);
  water.connect(filter).connect(loudness).connect(output);
  water.start();
  swell.start();
  return [water, swell];
}

function sing(output: AudioNode): void {
  const pitch = 2400 + Math.random() * 1400;
  const notes = 2 + Math.floor(Math.random() * 4);
  for (let note = 0; note < notes; note++) {
    const to = pitch * (0.8 + Math.random() * 0.5);
    playTone(output, { from: pitch, to, delay: note * 0.14, length: 0.11, level: 0.02 });
  }
}
