import { addLedger, emptyLedger, type Ledger } from '../../rules/ledger.ts';
import type { World } from './tick.ts';

/** All the Zen in the world, and by cause what has entered or left it. The ledgers know, so no purse is opened. */
export function moneyIn({ coordinator, zones }: World): Omit<Ledger, 'items'> {
  const total = emptyLedger();
  for (const ledger of [coordinator.realm.state.ledger, ...zones.askAll('money', null).values()])
    addLedger(total, { ...ledger, items: {} });
  return { zen: total.zen, flows: total.flows };
}
