// Upgrading, buying, repairing and listing gates and statues.
import type { WorkKind } from '../../../content/schema/siege.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Result } from '../../../protocol/refusals.ts';
import { countIn } from '../../../rules/bag.ts';
import { mintItems, mintZen } from '../../../rules/ledger.ts';
import { isMispriced } from '../../../rules/prices.ts';
import type { CheckResult, Rule } from '../../../sim/zone/commands/check.ts';
import { tellMap, type Zone } from '../../../sim/zone/zone.ts';
import type { Commission, WorkRecord } from '../protocol/castle.ts';
import { LEVEL_OF, type Price, priceOf } from '../rules/works.ts';
import type { Castle } from './state.ts';
import { applyLevels, fileRecords, findWork, recordOf, recordsOf, type Work } from './structures.ts';
import { refreshTerrain } from './terrain.ts';

export function commission(zone: Zone, actor: Character, command: Commission): CheckResult {
  const { castle } = zone;
  const { state, owner } = zone.state.siegeStatus;
  if (state === 'Start') return 'in-battle';
  if (actor.badge?.guild !== owner) return 'not-owner';
  if (actor.badge.rank === 'member') return 'not-officer';
  if (!castle) return 'not-at-castle';
  const work = findWork(castle, command.kind, command.number);
  if (!work) return 'unknown-structure';
  const price = priceOf(castle.siege, recordOf(work), command);
  if (typeof price === 'string') return price;
  if (isMispriced(command, price.zen)) return 'price-changed';
  if (actor.zen < price.zen) return 'no-zen';
  if (countIn(actor.bag, castle.siege.jewel) < price.jewels) return 'no-jewels';
  return () => {
    mintZen(zone.state.ledger, actor, -price.zen, 'castle-works');
    if (price.jewels > 0) mintItems(zone.state.ledger, actor, castle.siege.jewel, -price.jewels);
    carryOut(zone, castle, work, command, actor.name, price);
    fileRecords(zone, castle);
  };
}

function carryOut(zone: Zone, castle: Castle, work: Work, command: Commission, actor: string, price: Price): void {
  const done = { actor, kind: work.structure, number: work.number, zen: price.zen };
  if (command.type === 'castle-upgrade') {
    const { upgrade } = command;
    const missing = work.maxHealth - work.health;
    const level = ++work[LEVEL_OF[upgrade]];
    applyLevels(castle.siege, work);
    work.health = Math.max(1, work.maxHealth - missing);
    tellMap(zone, { type: 'STRUCTURE_UPGRADED', ...done, upgrade, level, jewels: price.jewels });
    return;
  }
  if (command.type === 'castle-buy') {
    Object.assign(work, { life: 'alive', open: false, defenseLevel: 0, lifeLevel: 0, regenLevel: 0 });
    applyLevels(castle.siege, work);
    refreshTerrain(zone, castle);
  }
  work.health = work.maxHealth;
  tellMap(zone, { type: command.type === 'castle-buy' ? 'STRUCTURE_BOUGHT' : 'STRUCTURE_REPAIRED', ...done });
}

function describe({ kind, number, alive, health, maxHealth, defenseLevel, lifeLevel, regenLevel }: WorkRecord): string {
  if (!alive) return `${kind} ${number}: destroyed`;
  const regen = kind === 'statue' ? `, regen ${regenLevel}` : '';
  return `${kind} ${number}: ${health} of ${maxHealth} health, defense ${defenseLevel}, life ${lifeLevel}${regen}`;
}

function describeInGerman(work: WorkRecord): string {
  const name = `${work.kind === 'gate' ? 'Tor' : 'Statue'} ${work.number}`;
  if (!work.alive) return `${name}: zerstört`;
  const regen = work.kind === 'statue' ? `, Regeneration ${work.regenLevel}` : '';
  return `${name}: ${work.health} von ${work.maxHealth} Lebenspunkten, Abwehr ${work.defenseLevel}, Leben ${work.lifeLevel}${regen}`;
}

export function listOf({ state }: Castle, kind: WorkKind): Result {
  const structures = recordsOf(state).filter((record) => record.kind === kind);
  const text = structures.map(describe).join('\n');
  return { structures, text, wording: { en: text, de: structures.map(describeInGerman).join('\n') } };
}

/** From any other map, the question is passed on to the castle's. */
export const listWorks: Rule<'castle-list'> = ({ castle, content: { siege } }, _actor, { kind }) => {
  if (castle) return { result: listOf(castle, kind) };
  return siege ? { send: (ticket) => ({ type: 'castle-list', zone: siege.map, kind, ticket }) } : 'no-siege';
};
