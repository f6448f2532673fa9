// What each hazard asks, and where one is safe from it. The browser uses these too.
import type { Language } from '../../content/schema/common.ts';
import type { HazardKind } from '../../content/schema/creatures.ts';
import type { Terrain } from '../../content/world-map.ts';
import { distance, type Point } from '../../kernel/geometry.ts';
import { lineOfSight } from '../../nav/sight.ts';
import type { HazardView } from './protocol.ts';

/** A boulder shelters those this near to the line from the boss through it. */
export const SHADOW_TILES = 1.5;

export function isSheltered(map: Terrain, hazard: Pick<HazardView, 'x' | 'y' | 'boulders'>, tile: Point): boolean {
  const isBehind = (boulder: Point): boolean => {
    const length = distance(hazard, boulder);
    const [dx, dy] = [(boulder.x - hazard.x) / length, (boulder.y - hazard.y) / length];
    const [x, y] = [tile.x - boulder.x, tile.y - boulder.y];
    return x * dx + y * dy > 0 && Math.abs(x * dy - y * dx) <= SHADOW_TILES;
  };
  return hazard.boulders.some(isBehind) || !lineOfSight(map, hazard, tile);
}

type Words = Record<Language, string>;

/** What to do, for everyone, and for the one whom it is on. */
export const ASKS: Record<HazardKind, { all: Words; bearer?: Words }> = {
  spread: {
    all: { en: 'Keep out of the rings!', de: 'Bleib aus den Ringen!' },
    bearer: { en: 'Take your ring away from the others!', de: 'Trag deinen Ring weg von den anderen!' },
  },
  stack: {
    all: { en: 'Gather in the ring!', de: 'Sammelt euch im Ring!' },
    bearer: { en: 'Stay with the others!', de: 'Bleib bei den anderen!' },
  },
  soak: { all: { en: 'Stand in the circles!', de: 'Stellt euch in die Kreise!' } },
  interrupt: { all: { en: 'Interrupt the spell!', de: 'Unterbrich den Zauber!' } },
  dispel: {
    all: { en: 'Dispel the curse!', de: 'Bann den Fluch!' },
    bearer: { en: 'You are cursed! Stay near a healer.', de: 'Du bist verflucht! Bleib bei einem Heiler.' },
  },
  purge: { all: { en: 'Dispel the boss!', de: 'Bann die Stärkung des Bosses!' } },
  swap: {
    all: { en: 'Other tank: taunt!', de: 'Anderer Tank: Spott!' },
    bearer: { en: 'Let the other tank take over!', de: 'Lass den anderen Tank übernehmen!' },
  },
  kite: {
    all: { en: 'It has picked its prey!', de: 'Der Boss hat ein Opfer gewählt!' },
    bearer: { en: 'It is after you! Run!', de: 'Der Boss jagt dich! Lauf!' },
  },
  hide: { all: { en: 'Hide behind a boulder!', de: 'Versteck dich hinter einem Felsen!' } },
  'close-in': { all: { en: 'Get close to the boss!', de: 'Geh dicht an den Boss!' } },
  'run-out': { all: { en: 'Get away from the boss!', de: 'Weg vom Boss!' } },
  pool: { all: { en: 'Keep out of the pools!', de: 'Bleib aus den Lachen!' } },
  'hold-fire': { all: { en: 'Stop attacking!', de: 'Nicht angreifen!' } },
  pulse: { all: { en: 'Brace yourselves! Heal everyone.', de: 'Haltet durch! Heilt alle.' } },
};
