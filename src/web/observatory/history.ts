import type { Sample, Span } from '../../game/reports/protocol.ts';

export const SAMPLE_SECONDS = 5;
export const SAMPLES_KEPT = 720;
/** So many of the hour's samples make one of the day's. */
const THINNING = 24;

function keep(samples: Sample[], sample: Sample): void {
  if (samples.push(sample) > SAMPLES_KEPT) samples.shift();
}

/** The last hour of realm time finely, and the last day coarsely. */
export class History {
  readonly #samples: Record<Span, Sample[]> = { hour: [], day: [] };
  #taken = 0;

  add(sample: Sample): void {
    const { hour, day } = this.#samples;
    keep(hour, sample);
    if (this.#taken++ % THINNING !== 0) return;
    const recent = hour.slice(-THINNING);
    const meanTick = recent.reduce((sum, { meanTick: mean }) => sum + mean, 0) / recent.length;
    keep(day, { ...sample, meanTick, longestTick: Math.max(...recent.map(({ longestTick }) => longestTick)) });
  }

  over(span: Span): Sample[] {
    return this.#samples[span];
  }
}
