import { startAmbient } from './ambient';
import { type Effect, playEffect } from './effects';

/** Effects and the ambient bed under one volume. Closing it frees the audio device. */
export class Mixer {
  private readonly context = new AudioContext();
  private readonly master = new GainNode(this.context, { gain: 0 });
  private stopAmbient: (() => void) | null = null;

  constructor() {
    this.master.connect(this.context.destination);
  }

  /** Squared, because the ear hears loudness on a curve; eased, so that it does not click. */
  setVolume(volume: number): void {
    this.master.gain.setTargetAtTime(volume ** 2, this.context.currentTime, 0.02);
  }

  setAmbient(on: boolean): void {
    if (on) this.stopAmbient ??= startAmbient(this.master);
    else {
      this.stopAmbient?.();
      this.stopAmbient = null;
    }
  }

  play(effect: Effect): void {
    playEffect(this.master, effect);
  }

  /** A browser may hold audio back until the player touches the page. */
  wake(): void {
    if (this.context.state === 'suspended') void this.context.resume();
  }

  close(): void {
    this.setAmbient(false);
    void this.context.close();
  }
}
