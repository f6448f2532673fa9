import { expect, test } from 'vitest';
import { PACK } from '../../../src/game/test-support.ts';
import { createGame } from '../game.ts';
import { MessageLog } from '../messages/message-log.ts';
import { World } from '../world/world.ts';

const realm = { codex: PACK, translations: PACK.translations, maps: PACK.maps, siegeRules: PACK.siege };

test.each([
  ['alive', [2]],
  ['dead', []],
])('an ability pressed early is kept for its target alone, which is then %s', (life, targets) => {
  const map = PACK.maps.get('larkmead');
  const body = {
    ...map.entry,
    health: 9,
    level: 1,
    life: 'alive',
    facing: 0,
    arrives: 0,
    task: null,
    auras: [],
    namedAuras: [],
  };
  const me = { ...body, id: 1, kind: 'character', faction: 'dawn', class: 'mage', riding: null, target: 2 };
  const [first, second] = [2, 3].map((id) => ({ ...body, id, kind: 'monster', monster: 'field-boar', hostile: true }));
  const self = { id: 1, talents: [], gear: {}, bag: [], cooldowns: {}, mana: 100, readyAt: 4, party: null };
  const frame = (changes) => ({ tick: 0, clock: 0, entities: [], gone: [], cues: [], events: [], ...changes });
  const world = new World(realm, map, frame({ self, entities: [me, first, second] }));
  const sent = [];
  const ask = async ({ command }) => {
    sent.push(command);
    return { ok: true };
  };
  const { combat } = createGame({ features: [], world, ask, messages: new MessageLog() });
  world.apply(frame({ tick: 1 }), null);
  combat.useSlot(0);
  world.apply(frame({ tick: 2, entities: [{ ...first, life }] }), null);
  expect(sent).toEqual([]);
  world.apply(frame({ tick: 4 }), null);
  expect(sent.filter(({ type }) => type === 'ability').map(({ target }) => target)).toEqual(targets);
});
