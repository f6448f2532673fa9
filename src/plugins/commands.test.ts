import { describe, expect, it } from 'vitest';
import { folderWith } from '../content/pack/test-support.ts';
import { createRealm } from '../server/headless/headless-realm.ts';
import { realmWith } from './test-support.ts';

const YARD = `id: yard
name: The Yard
kind: arena
territory: neutral
theme: meadow
size: [48, 48]
woods: 0
entry: [20, 24]
graveyards: [[12, 12]]
spots: [{ id: pen, name: Pen, kind: lair, scene: bare, at: [24, 24], radius: 2, levels: [20, 20], monsters: { ogre: 1 } }]`;

const packWith = (ogre, files = {}) =>
  folderWith({
    'pack.yaml': 'name: Mine\nextends: default',
    'maps/yard.yaml': YARD,
    'monsters.yaml': `- { id: ogre, name: Ogre, creature: wolf, colour: "#333333", toughness: 50, ${ogre} }`,
    ...files,
  });

describe("a plug-in's command", () => {
  const bake = {
    usage: 'COUNT',
    summary: 'Bakes bread for one Zen a loaf.',
    check(zone, actor, text) {
      if (text === 'fire') throw new Error('the oven is on fire');
      if (actor.zen < Number(text)) return 'You are too poor.';
      return () => zone.giveZen(actor, -Number(text)) && zone.giveItem(actor, 'bread', Number(text));
    },
  };

  it('is typed, refused and listed like any other, and its faults do not stop the realm', async () => {
    const { realm, of } = await realmWith({ commands: { bake } });
    await realm.console('spawn human Ann zen=5');
    expect(await realm.console('as Ann /BAKE 3')).toMatchObject({ ok: true });
    expect(await realm.send('Ann', { type: 'custom', name: 'bake', text: '3' })).toEqual({
      ok: false,
      error: 'refused',
      message: 'You are too poor.',
    });
    expect(await realm.send('Ann', { type: 'custom', name: 'brew', text: '' })).toMatchObject({
      error: 'unknown-command',
    });
    expect(await realm.console('as Ann /bake fire')).toMatchObject({ ok: false });
    expect(of('PLUGIN_FAULT')).toMatchObject([{ entry: '/bake', error: 'the oven is on fire' }]);
    expect(realm.inspect('Ann')).toMatchObject({ zen: 2, items: { bread: 3 } });
    expect((await realm.console('help /bake')).result.text).toContain('Bakes bread');
  });

  it.each([
    [{ commands: { help: bake } }, 'commands.help: is built in'],
    [{ command: {} }, 'command: is not a known field; did you mean "commands"?'],
    [{ mechanics: { quake: 1 } }, 'mechanics.quake: must be a function'],
  ])('is refused when it is malformed: %j', (plugin, cause) => expect(realmWith(plugin)).rejects.toThrow(cause));
});

it("a plug-in's activity comes before the built-in one, and a bad plan resets only that bot", async () => {
  const plan = ({ self }) => {
    if (self.name === 'Cy') return { doing: 'nonsense', moves: [{ walk: { x: Number.NaN, y: 0 } }] };
    return self.name === 'Bo' ? { doing: 'pacing', moves: [{ walk: { x: 30, y: 40 } }, { waitSeconds: 60 }] } : null;
  };
  const { realm, of } = await realmWith({ activities: [{ intent: 'rest', plan }] });
  for (const name of ['Al', 'Bo', 'Cy']) await realm.console(`spawn bot ${name} intent=rest`);
  realm.step(90);
  const doing = async (name) => (await realm.console(`clientless why ${name}`)).result.doing;
  expect([await doing('Bo'), realm.inspect('Bo')]).toMatchObject(['pacing', { x: 30, y: 40 }]);
  expect(await doing('Al')).not.toBe('pacing');
  expect(of('BOT_FAULT').map(({ actor }) => actor)).toEqual(['Cy']);
});

it("a pack's monster has a plug-in's behaviour and mechanic, and cannot be loaded without it", async () => {
  const pack = packWith('behaviour: grumbling, mechanics: [{ type: pickpocket, everySeconds: 2, count: 3 }]');
  await expect(createRealm({ pack })).rejects.toThrow(
    /no behaviour "grumbling", unless a --plugin.*\n.*no mechanic "pickpocket"/,
  );
  const grumbling = {
    idle(zone, ogre) {
      zone.say(ogre, 'Hmph.');
      return 5;
    },
  };
  const pickpocket = (zone, ogre, _victim, { count }) => zone.giveZen(zone.foesOf(ogre)[0], -count);
  const { realm, of } = await realmWith({ behaviours: { grumbling }, mechanics: { pickpocket } }, { pack });
  await realm.console('spawn human Ann at=yard zen=7');
  realm.step(120);
  const times = of('CHAT').map(({ t }) => t);
  expect([of('CHAT')[0].actor, Math.round(times.at(-1) - times.at(-2))]).toEqual(['Ogre', 5]);
  await realm.console('as Ann /attack Ogre');
  realm.step(120);
  expect(realm.inspect('Ann').zen).toBe(1);
});

it("the castle's levers and statues can be given a plug-in's behaviour", async () => {
  const pack = packWith('', {
    'siege.yaml': 'statue: { behaviour: shrine }\nfittings: { lever: { behaviour: shrine } }',
  });
  const shrine = {
    use: (zone, actor) => () => zone.giveZen(actor, 9),
    everySecond: (zone, statue) => zone.tick === 10 && zone.say(statue, 'Kneel.'),
  };
  const { realm, of } = await realmWith({ behaviours: { shrine } }, { pack });
  await realm.console('spawn human Ann');
  await realm.console('place Ann castle 67 120');
  const { id, x, y } = realm.view('Ann').entities.find(({ fitting }) => fitting === 'lever');
  await realm.console(`place Ann castle ${x} ${y}`);
  expect(await realm.send('Ann', { type: 'operate', target: id })).toEqual({ ok: true });
  realm.step(10);
  expect([realm.inspect('Ann').zen, of('CHAT').length]).toEqual([9, 4]);
});
