import { expect, test } from 'vitest';
import { PACK } from '../../../src/game/test-support.ts';
import { createGame } from '../game.ts';
import { MessageLog } from '../messages/message-log.ts';
import { World } from '../world/world.ts';

const realm = { codex: PACK, translations: PACK.translations, maps: PACK.maps, siegeRules: PACK.siege };

/** A mage who has selected the first of two boars. */
function beforeTwoBoars() {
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
  return { world, combat, frame, sent, me, first, second };
}

test.each([
  ['alive', [2]],
  ['dead', []],
])('an ability pressed early is kept for its target alone, which is then %s', (life, targets) => {
  const { world, combat, frame, sent, first } = beforeTwoBoars();
  combat.useSlot(0);
  world.apply(frame({ tick: 2, entities: [{ ...first, life }] }), null);
  expect(sent).toEqual([]);
  world.apply(frame({ tick: 4 }), null);
  expect(sent.filter(({ type }) => type === 'ability').map(({ target }) => target)).toEqual(targets);
});

test.each([
  ['at peace', false, {}, 3],
  ['while it fights the first', true, {}, 2],
  ['when the first has just fallen', true, { life: 'dead' }, 3],
])('a trip that ends at a second monster %s', (_, fighting, change, selected) => {
  const { world, combat, frame, me, first, second } = beforeTwoBoars();
  world.apply(
    frame({
      tick: 2,
      entities: [
        { ...me, fighting },
        { ...first, ...change },
      ],
    }),
    null,
  );
  combat.selectUnlessFighting(second.id);
  expect(combat.target.value.id).toBe(selected);
});

test('a trip that ends at a monster selects nothing while another attacks', () => {
  const { world, combat, frame, me, first, second } = beforeTwoBoars();
  const attacker = { ...first, fighting: true, target: me.id };
  world.apply(frame({ tick: 2, entities: [{ ...me, fighting: true, target: null }, attacker] }), null);
  combat.selectUnlessFighting(second.id);
  expect(combat.target.value).toBeNull();
});
