import { navigatorOf } from '../../../nav/navigator.ts';
import type { ZoneHooks } from '../../../sim/zone/hooks.ts';
import type { WorkRecord } from '../protocol/castle.ts';
import { scoreDeath } from '../record/scores.ts';
import { levyOn } from '../rules/sides.ts';
import { checkEntry, recordEntry } from './access.ts';
import { isBattleOn, isInBattle } from './allegiance.ts';
import type { Battlefield } from './battlefield.ts';
import { areAtWar, damageToStructure, nameOfStructure, truceInSiege } from './combat.ts';
import { fittingWithId, placeFittings } from './fittings.ts';
import { checkHunters, huntersAmong } from './hunting-ground.ts';
import { noteBattleDeath } from './moving.ts';
import { ruin } from './ruin.ts';
import { payTax, tollFor } from './taxes.ts';
import { terrainOf } from './terrain.ts';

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
    if (victim.kind === 'structure') ruin(zone, victim, killer);
    if (victim.kind !== 'character') return;
    noteBattleDeath(zone, victim);
    scoreDeath(zone, victim, killer);
  },
  dropsAt: ({ siege }, level) => siege?.drops.filter((drop) => level >= drop.level) ?? [],
  structuresOf: ({ castle }) => castle?.structures,
  nameOfStructure,
  damageToStructure,

  taxOn: ({ state }, payer, charge, price) =>
    charge === 'entry' ? 0 : levyOn(state.siegeStatus, payer, charge, price),
  tollFor,
  collectTax: (zone, payer, charge, zen) => payTax(zone, payer, charge === 'entry' ? 'hunt' : charge, zen),
};

declare module '../../../sim/extensions.ts' {
  interface Notices {
    /** The siege has changed state, or its side has been given an order. */
    siege: { type: 'ordered'; to: number };
  }
  interface FeatureQueries {
    works: [null, WorkRecord[]];
    battlefield: [null, Battlefield | null];
    terrainFaults: [null, string[]];
  }
}
