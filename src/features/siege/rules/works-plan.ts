// What a bot guild spends its money on. Planners send an officer by this, and pilots do the work.
import type { Siege, Upgrade } from '../../../content/schema/siege.ts';
import type { Commission, WorkRecord } from '../protocol.ts';
import { LEVEL_OF, type Price, priceOf, wallOf } from './works.ts';

export interface PlannedWork {
  commission: Commission;
  price: Price;
}

/** Whether attackers must get past it to reach the crown. */
function isVital({ fittings }: Siege, { kind, number }: WorkRecord): boolean {
  return kind === 'gate' || Object.values(fittings).some(({ barredBy }) => barredBy === number);
}

/** A breach is closed before all else, and saved up for. Repairs leave enough for a life upgrade, which buys the most health. */
export function nextWork(siege: Siege, works: readonly WorkRecord[], funds: Price): PlannedWork | null {
  const priced = (work: WorkRecord, commission: Commission): PlannedWork[] => {
    const price = priceOf(siege, work, commission);
    return typeof price === 'string' ? [] : [{ commission, price }];
  };
  const all = (type: 'castle-buy' | 'castle-repair', among: readonly WorkRecord[]): PlannedWork[] =>
    among.flatMap((work) => priced(work, { type, kind: work.kind, number: work.number }));
  // A wall is as strong as its weakest gate, so the inner walls, with fewer, come first.
  const depth = ({ kind, number }: WorkRecord): number =>
    kind === 'gate' ? wallOf(siege, number) : siege.wards.length;
  const vital = works.filter((work) => isVital(siege, work)).sort((a, b) => depth(b) - depth(a));
  const upgrades = (upgrade: Upgrade): PlannedWork[] =>
    vital
      .toSorted((a, b) => a[LEVEL_OF[upgrade]] - b[LEVEL_OF[upgrade]])
      .flatMap((work) => priced(work, { type: 'castle-upgrade', kind: work.kind, number: work.number, upgrade }));
  const affords = ({ price }: PlannedWork, keeping = 0): boolean =>
    price.zen + keeping <= funds.zen && price.jewels <= funds.jewels;

  const [breach] = all('castle-buy', vital);
  if (breach) return affords(breach) ? breach : null;
  const life = upgrades('life').find((work) => affords(work));
  const repair = all('castle-repair', works).find((work) => affords(work, life?.price.zen));
  const rest = [...all('castle-buy', works), ...upgrades('defense'), ...upgrades('regen')];
  return repair ?? life ?? rest.find((work) => affords(work)) ?? null;
}
