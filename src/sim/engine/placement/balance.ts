export interface Burden<Bearer> {
  bearer: Bearer;
  /** What it has to do apart from its zones. */
  own: number;
  zones: Map<string, number>;
}

export interface Move<Bearer> {
  zone: string;
  to: Bearer;
}

/** Every host waits while a zone is moved, so a move must take this share off the greatest load. */
const LEAST_GAIN = 0.02;
const WEIGHT_OF_LATEST = 0.25;

/** A moving average, so that no zone is moved for one pause of the garbage collector. */
export function smoothed(average: number | undefined, latest: number): number {
  return average === undefined ? latest : average + WEIGHT_OF_LATEST * (latest - average);
}

export function loadOf({ own, zones }: Burden<unknown>): number {
  return [...zones.values()].reduce((sum, load) => sum + load, own);
}

/** Evens the loads out, from the heaviest bearer to the lightest, and changes the burdens to match. */
export function balance<Bearer>(burdens: readonly Burden<Bearer>[], mostMoves: number): Move<Bearer>[] {
  const moves: Move<Bearer>[] = [];
  while (moves.length < mostMoves) {
    const ranked = burdens.toSorted((a, b) => loadOf(a) - loadOf(b));
    const [lightest, heaviest] = [ranked[0], ranked.at(-1)];
    if (!lightest || !heaviest) break;
    const gap = loadOf(heaviest) - loadOf(lightest);
    const gainOf = (load: number): number => Math.min(load, gap - load);
    const [best] = [...heaviest.zones].sort(([, a], [, b]) => gainOf(b) - gainOf(a));
    if (!best || gainOf(best[1]) <= LEAST_GAIN * loadOf(heaviest)) break;
    const [zone, load] = best;
    heaviest.zones.delete(zone);
    lightest.zones.set(zone, load);
    moves.push({ zone, to: lightest.bearer });
  }
  return moves;
}
