import type { ZoneHooks } from '../../../sim/zone/hooks.ts';
import { placeFittings } from './fittings.ts';
import { terrainOf } from './terrain.ts';
import { navigatorOf } from '../../../nav/navigator.ts';
import { recordEntry } from './access.ts';
import { checkEntry } from './access.ts';
import { huntersAmong } from './hunting-ground.ts';
import { checkHunters } from './hunting-ground.ts';
import { fittingWithId } from './fittings.ts';
import { truceInSiege } from './combat.ts';
import { isBattleOn } from './allegiance.ts';
import { isInBattle } from './allegiance.ts';
import { areAtWar } from './combat.ts';
import { ruin } from './structures.ts';
import { noteBattleDeath } from './moving.ts';
import { nameOfStructure } from './combat.ts';
import { damageToStructure } from './combat.ts';
import { levyOn } from '../rules/sides.ts';
import { tollFor } from './taxes.ts';
import { payTax } from './taxes.ts';
import type { WorkRecord } from '../protocol.ts';
import type { Battlefield } from './battlefield.ts';

export const ZONE_HOOKS: Partial<ZoneHooks> = {
  zoneParts: ({ siege }, { castle }) => ({
    castle: siege && castle && { siege, state: castle, fittings: placeFittings(siege), shaken: false },
  }),
  zoneOpened(zone) {
    zone.map = terrainOf(zone.map, zone.castle);
    zone.navigator = navigatorOf(zone.map);
  },
  layoutOf: ({ siege }, map) => (siege?.map === map.id ? [siege.gate, siege.statue, siege.fittings] : undefined),

  arrived(zone, character, isPlaced) {
    if (isPlaced) recordEntry(zone, character, true);
    else checkEntry(zone, character);
  },
  leaving: (zone, character) => recordEntry(zone, character),
  changingBadge(zone, character, isStaged) {
    const hunters = huntersAmong(zone, [character]);
    recordEntry(zone, character);
    return () => {
      checkEntry(zone, character, isStaged);
      checkHunters(zone, hunters);
    };
  },
  isSelectable: (zone, id) => fittingWithId(zone, id) !== undefined,

  truce: truceInSiege,
  isBattleOn,
  isInBattle,
  areAtWar,
  slain(zone, victim, killer) {
    if (victim.kind === 'structure') ruin(zone, victim, killer?.name ?? '');
    else if (victim.kind === 'character') noteBattleDeath(zone, victim);
  },
  dropsAt: ({ siege }, level) => siege?.drops.filter((drop) => level >= drop.level) ?? [],
  structuresOf: ({ castle }) => castle?.structures,
  nameOfStructure,
  damageToStructure,

  taxOn: ({ state }, payer, charge, price) => (charge === 'entry' ? 0 : levyOn(state.siegeStatus, payer, charge, price)),
  tollFor,
  collectTax: (zone, payer, charge, zen) => payTax(zone, payer, charge === 'entry' ? 'hunt' : charge, zen),
};

declare module '../../../sim/extensions.ts' {
interface Notices {
/** The siege has changed state, or its side has been given an order. */
siege: { type: 'ordered'; to: number }; }
interface FeatureQueries { works: [null, WorkRecord[]]; battlefield: [null, Battlefield | null]; terrainFaults: [null, string[]]; }
}
