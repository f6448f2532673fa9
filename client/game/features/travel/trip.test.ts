import { describe, expect, test } from 'vitest';
import { ferryCall } from '../../../../src/features/travel/rules.ts';
import { PACK } from '../../../../src/game/test-support.ts';
import { createGame } from '../../game.ts';
import { MessageLog } from '../../messages/message-log.ts';
import { World } from '../../world/world.ts';
import { enterPortal } from './boarding.ts';
import { quickestWay } from './route-finding.ts';
import { Trip } from './trip.ts';
import { layOutWorldMap } from './world-map-layout.ts';

const realm = { codex: PACK, translations: PACK.translations, maps: PACK.maps, siegeRules: PACK.siege };
const stopOf = (map, stop) => {
  const { x, y } = PACK.maps.get(map).stops.find(({ id }) => id === stop);
  return { x, y };
};

/** A client at a map's entry, whose commands are only noted. */
function clientIn(mapId) {
  const map = PACK.maps.get(mapId);
  const me = { ...map.entry, id: 1, kind: 'character', name: 'Ann', faction: 'dawn', level: 60, life: 'alive' };
  Object.assign(me, { facing: 0, arrives: 0, riding: null, target: null, task: null, auras: [] });
  Object.assign(me, { class: 'mage', namedAuras: [] });
  const self = { id: 1, talents: [], gear: {}, zen: 0, bag: [], cooldowns: {}, party: null, duelling: null };
  const frame = (changes) => ({ tick: 0, clock: 0, entities: [], gone: [], cues: [], events: [], ...changes });
  const world = new World(realm, map, frame({ self, entities: [me] }));
  const sent = [];
  const send = async ({ command }) => {
    sent.push(command);
    return { ok: true };
  };
  const features = [{ rules: { endsWalk: enterPortal } }];
  const game = createGame({ features, world, ask: send, messages: new MessageLog() });
  const { movement, messages } = game;
  const trip = new Trip(game);
  world.onFrame((_, newMap) => trip.advance(newMap));
  const show = (changes, tick = 0, newMap = null) =>
    world.apply(
      frame({ tick, entities: [Object.assign({}, Object.assign(me, changes))] }),
      PACK.maps.get(newMap) ?? null,
    );
  const walkTo = (goal) => {
    while (me.x !== goal.x || me.y !== goal.y)
      show({ x: me.x + Math.sign(goal.x - me.x), y: me.y + Math.sign(goal.y - me.y) }, 1);
  };
  const crossings = () => sent.filter(({ type }) => type === 'travel').map(({ link }) => link);
  return { trip, movement, messages, show, walkTo, crossings };
}

describe('a trip', () => {
  test('takes a portal, waits for the ferry, and ends on the far shore', () => {
    const { trip, show, walkTo, crossings } = clientIn('dawn-capital');
    trip.start({ map: 'rimeholm', name: 'Rimeholm' });
    walkTo(stopOf('dawn-capital', 'free-city'));
    expect(crossings()).toEqual(['free-city-dawn-capital']);

    const ferry = PACK.links.get('rimeholm-ferry');
    const gone = ferryCall(ferry, 0, 0).vanishes;
    const { docks } = ferryCall(ferry, 0, gone);
    show(stopOf('free-city', 'ferry'), gone, 'free-city');
    show({}, docks - 1);
    expect(crossings()).toHaveLength(1);
    show({}, docks);
    expect(crossings().at(-1)).toBe(ferry.id);

    show({ ...stopOf('rimeholm', 'ferry'), riding: 'ferry' }, docks + 300, 'rimeholm');
    expect(trip.plan.value).not.toBeNull();
    show({ riding: null }, docks + 400);
    expect(trip.plan.value).toBeNull();
  });

  test('ends when the player walks elsewhere', () => {
    const { trip, movement, show, messages } = clientIn('dawn-capital');
    trip.start({ map: 'hartwood', name: 'Hartwood' });
    for (const tick of [1, 2, 3]) show({}, tick);
    expect(trip.plan.value?.way).toHaveLength(2);
    movement.walkTo(stopOf('dawn-capital', 'roost'));
    show({}, 4);
    expect([trip.plan.value, messages.notice.value]).toEqual([null, null]);
  });

  test('is given up aloud when the character gets no farther', () => {
    const { trip, show, messages } = clientIn('dawn-capital');
    trip.start({ map: 'hartwood', name: 'Hartwood' });
    show({}, 200);
    expect([trip.plan.value, messages.notice.value]).toEqual([null, 'You find no way to Hartwood.']);
  });

  test('flies only if the fare can be paid', () => {
    const kinds = (zen) =>
      quickestWay(realm, { faction: 'dawn', level: 14, zen }, 'dawn-capital', 'hartwood').map(({ link }) => link.kind);
    expect([kinds(14), kinds(15)]).toEqual([['portal', 'portal'], ['taxi']]);
  });
});

test('the world map gives every land a place of its own', () => {
  const { lands } = layOutWorldMap(realm);
  expect(lands.map(({ map }) => map.id)).toContain('rimeholm');
  expect(new Set(lands.map(({ x, y }) => `${x} ${y}`)).size).toBe(lands.length);
});
