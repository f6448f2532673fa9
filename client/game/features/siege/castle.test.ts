import { describe, expect, test } from 'vitest';
import { PACK } from '../../../../src/game/test-support.ts';
import { interact } from '../../actions/interaction.ts';
import { createGame } from '../../game.ts';
import { MessageLog } from '../../messages/message-log.ts';
import { World } from '../../world/world.ts';
import { barriersOf, structureFootprint } from './castle/footprints.ts';
import { operateFitting } from './castle/operating.ts';
import { passagesOf } from './castle/passages.ts';

const { siege } = PACK;
const GATE = 5;
const post = siege.gate.posts[GATE - 1];
const fighter = {
  facing: 2,
  arrives: 0,
  level: 80,
  life: 'alive',
  health: 9,
  maxHealth: 9,
  target: null,
  auras: [],
  namedAuras: [],
};
const gate = {
  ...fighter,
  ...post,
  id: 2,
  kind: 'structure',
  structure: 'gate',
  look: 'gate',
  side: 'Defense',
  hostile: true,
};
const gates = (changes) =>
  siege.gate.posts.map((_, index) => ({ kind: 'gate', number: index + 1, alive: true, open: false, ...changes }));

function fitting(key, number = 1, active = true) {
  const { look, posts } = siege.fittings[key];
  return { ...posts[number - 1].at, id: 100 + number, kind: 'fitting', fitting: key, look, number, active };
}

/** A client on the castle's map, whose commands are only noted. */
function clientAt(place, entities = []) {
  const me = { ...fighter, ...place, id: 1, kind: 'character', name: 'Ann', class: 'mage', riding: null, task: null };
  const self = {
    id: 1,
    talents: [],
    gear: {},
    bag: [],
    cooldowns: {},
    readyAt: 0,
    mana: 100,
    party: null,
    duelling: null,
  };
  const frame = (changes) => ({ tick: 0, clock: 0, entities: [], gone: [], cues: [], events: [], ...changes });
  const world = new World(
    { codex: PACK, maps: PACK.maps, siegeRules: siege, translations: PACK.translations },
    PACK.maps.get(siege.map),
    frame({ self, entities: [me, ...entities], boards: { castle: { structures: gates() } } }),
  );
  const sent = [];
  const send = async ({ command }) => {
    sent.push(command);
    return { ok: true };
  };
  const features = [
    { interact: operateFitting, rules: { footprint: structureFootprint, obstacles: barriersOf, passages: passagesOf } },
  ];
  const game = createGame({ features, world, ask: send, messages: new MessageLog() });
  return {
    ...game,
    click: (thing) => interact(game, thing),
    sent,
    moveTo: (tile) => world.apply(frame({ entities: [{ ...me, ...tile }] }), null),
    setGates: (changes) => world.apply(frame({ boards: { castle: { structures: gates(changes) } } }), null),
  };
}

describe('before a gate', () => {
  test.each([{ open: true }, { alive: false }])('a held key stops at it, and goes on once it is %j', (changes) => {
    const { movement, sent, setGates } = clientAt({ x: post.x, y: post.y - 1 });
    movement.steer(2);
    expect(sent.at(-1)).toEqual({ type: 'walk', x: post.x, y: post.y - 1 });
    setGates(changes);
    expect(sent.at(-1)).toEqual({ type: 'walk', x: post.x, y: post.y + 1 });
  });

  test('Tab takes a farther person before the gate', () => {
    const foe = { ...fighter, id: 3, kind: 'character', side: 'Defense', hostile: true, x: post.x, y: post.y - 9 };
    const { combat, sent } = clientAt({ x: post.x, y: post.y - 1 }, [gate, foe]);
    combat.selectNextFoe();
    combat.selectNextFoe();
    expect(sent.map(({ target }) => target)).toEqual([foe.id, gate.id]);
  });

  test('a spell is cast at its nearest tile without walking to its post', () => {
    const { combat, sent } = clientAt({ x: post.x - 3, y: post.y + 2 }, [gate]);
    combat.useSlot(0);
    expect(sent).toMatchObject([{ type: 'ability', target: gate.id }]);
  });
});

describe('clicking a fitting', () => {
  test('walks into the reach of a lever, which is a square, and pulls it', () => {
    const lever = fitting('lever', GATE);
    const { click, sent, moveTo } = clientAt({ x: lever.x + 3, y: lever.y + 4 }, [lever]);
    click(lever);
    expect(sent.map(({ type }) => type)).toEqual(['walk']);
    moveTo({ x: lever.x + 3, y: lever.y + 3 });
    expect(sent.at(-1)).toEqual({ type: 'operate', target: lever.id });
  });

  test("takes a postern by the door on one's own side of the wall", () => {
    const [outer, inner] = [fitting('postern', 1), fitting('postern', 2)];
    const { click, sent } = clientAt({ x: outer.x, y: outer.y - 1 }, [outer, inner]);
    click(inner);
    expect(sent).toEqual([{ type: 'operate', target: outer.id }]);
  });

  test('only steps onto the crown, and opens the window at the steward', () => {
    const [crown, steward] = [fitting('crown'), fitting('steward')];
    const { click, sent, windows } = clientAt({ x: steward.x, y: steward.y - 1 });
    click(steward);
    click(crown);
    expect(windows.isOpen('castle')).toBe(true);
    expect(sent).toEqual([{ type: 'walk', x: crown.x, y: crown.y }]);
  });
});
