import { expect, test } from 'vitest';
import { chiefDemandOf } from './demands.ts';

const ME = { id: 1, kind: 'character', life: 'alive', x: 10, y: 10, target: 9 };
const hazard = (kind, changes) => ({ kind, boss: 9, bearer: 0, x: 10, y: 10, radius: 2, strikes: 20, ...changes });

function demandAmong(hazards, { tick = 0, attacking = true } = {}) {
  const self = { value: { hazards, attacking } };
  const demand = chiefDemandOf({ me: { value: ME }, self, tick: { value: tick }, entities: new Map([[1, ME]]) });
  return demand && [demand.hazard.kind, demand.isBearer, demand.isMet];
}

test("the ring that the player stands in comes before the player's own", () => {
  const own = hazard('spread', { bearer: 1 });
  expect(demandAmong([hazard('spread', { bearer: 2, x: 13 }), own])).toEqual(['spread', true, true]);
  expect(demandAmong([own, hazard('spread', { bearer: 2, x: 12 })])).toEqual(['spread', false, false]);
});

test('a pool that has formed is named only to someone in it', () => {
  expect(demandAmong([hazard('pool', { x: 13 })], { tick: 19 })).toEqual(['pool', false, true]);
  expect(demandAmong([hazard('pool', { x: 13 })], { tick: 20 })).toBeUndefined();
  expect(demandAmong([hazard('swap'), hazard('pool')], { tick: 20 })).toEqual(['pool', false, false]);
});

test('fire is held once the player has stopped attacking', () => {
  expect(demandAmong([hazard('hold-fire')])).toEqual(['hold-fire', false, false]);
  expect(demandAmong([hazard('hold-fire')], { attacking: false })).toEqual(['hold-fire', false, true]);
});
