// What a bot guild spends its money on. Planners send an officer by this, and pilots do the work.

import type { Siege, Upgrade } from '../../../content/schema/siege.ts';
import type { Commission, WorkRecord } from '../protocol/castle.ts';
import { isBarring } from './front.ts';
import type { Part } from './works.ts';
import { LEVEL_OF, type Price, priceOf, wallOf } from './works.ts';

export interface PlannedWork {
  commission: Commission;
  price: Price;
}

/** Whether attackers must get past it to reach the crown. */
function isVital(siege: Siege, { kind, number }: WorkRecord): boolean {
  return kind === 'gate' || isBarring(siege, number);
}

/**
 * A breach is closed before all else, and saved up for. Then it replaces the other statues, and strengthens what fell
 * in the last battle before what did not. Repairs leave enough for a life upgrade, which buys the most health.
 */
export function nextWork(
  siege: Siege,
  works: readonly WorkRecord[],
  funds: Price,
  fallen: readonly Part[],
): PlannedWork | null {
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
  const hasFallen = ({ kind, number }: WorkRecord): boolean =>
    fallen.some((part) => part.kind === kind && part.number === number);
  const upgrades = (upgrade: Upgrade, among: readonly WorkRecord[]): PlannedWork[] =>
    among
      .toSorted((a, b) => a[LEVEL_OF[upgrade]] - b[LEVEL_OF[upgrade]])
      .flatMap((work) => priced(work, { type: 'castle-upgrade', kind: work.kind, number: work.number, upgrade }));
  const affords = ({ price }: PlannedWork, keeping = 0): boolean =>
    price.zen + keeping <= funds.zen && price.jewels <= funds.jewels;

  const [breach] = all('castle-buy', vital);
  if (breach) return affords(breach) ? breach : null;
  const weak = vital.filter(hasFallen);
  const life = [...upgrades('life', weak), ...upgrades('life', vital)].find((work) => affords(work));
  const statue = all('castle-buy', works).find((work) => affords(work));
  const repair = all('castle-repair', works).find((work) => affords(work, life?.price.zen));
  const rest = [...upgrades('defense', weak), ...upgrades('defense', vital), ...upgrades('regen', vital)];
  return statue ?? repair ?? life ?? rest.find((work) => affords(work)) ?? null;
}
