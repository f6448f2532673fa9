import { describe, expect, it } from 'vitest';
import { folderWith } from '../content/pack/test-support.ts';
import { createRealm } from '../server/headless/headless-realm.ts';
import { fileWith, realmWith } from './test-support.ts';

const TALLY = `export default {
  name: 'tally',
  version: 1,
  state: { character: { initial: () => ({ waves: 0 }) } },
  on: { EMOTE(context, event) { context.stateOf(event.actor).waves += 1; } },
  commands: {
    tally: {
      summary: 'Says how many gestures you have made.',
      check: (zone, actor) => () => zone.say(actor, String(zone.stateOf(actor).waves)),
    },
  },
};`;

const counter = (value = { n: 0 }) => ({ initial: () => value });
const command = (check) => ({ summary: 'A test.', check });
const read = command((zone, actor) => () => zone.say(actor, JSON.stringify(zone.stateOf(actor))));

async function said({ realm, of }, line = 'as Ann /read') {
  expect(await realm.console(line)).toMatchObject({ ok: true });
  return JSON.parse(of('CHAT').at(-1).text);
}

async function stop({ realm }) {
  await realm.save();
  await realm.close();
}

describe("a plug-in's state", () => {
  it('follows a character through maps, a logout and a restart', async () => {
    const [file, data] = [fileWith(TALLY), folderWith({})];
    const first = await realmWith(file, { data });
    for (const line of [
      'spawn human Ann',
      'spawn human Bo',
      'as Ann /wave',
      'as Bo /bow',
      'place Ann larkmead',
      'wait 2s',
      'as Ann /cheer',
      'logout Ann',
    ])
      expect(await first.realm.console(line), line).toMatchObject({ ok: true });
    await stop(first);
    const second = await realmWith(file, { data });
    for (const name of ['Ann', 'Bo']) await second.realm.console(`login ${name}`);
    expect([await said(second, 'as Ann /tally'), await said(second, 'as Bo /tally:tally')]).toEqual([2, 1]);
  });

  it('is migrated, and an older or failing plug-in cannot open it', async () => {
    const data = folderWith({});
    const add = command((zone, actor) => () => (zone.stateOf(actor).n += 7));
    const one = { name: 'test', state: { character: counter() }, commands: { add, read } };
    const two = (character) => ({ ...one, version: 2, migrations: [{ character }] });
    const first = await realmWith(one, { data });
    await first.realm.console('spawn human Ann');
    await first.realm.console('as Ann /add');
    await stop(first);
    await expect(createRealm({ data, plugins: [two((old) => old.no.such)] })).rejects.toThrow(
      'could not migrate its character state',
    );
    await expect(createRealm({ data, plugins: [two((old) => ({ counts: old.m }))] })).rejects.toThrow(
      'left "counts" undefined',
    );
    const second = await realmWith(
      two(({ n }) => ({ counts: [n] })),
      { data },
    );
    await second.realm.console('login Ann');
    expect(second.realm.inspect('Ann').plugins).toEqual({ test: { counts: [7] } });
    await stop(second);
    await expect(createRealm({ data, plugins: [one] })).rejects.toThrow('state of version 2');
  });

  it('waits while the plug-in is dropped', async () => {
    const [file, data] = [fileWith(TALLY), folderWith({})];
    const first = await realmWith(file, { data });
    await first.realm.console('spawn human Ann');
    await first.realm.console('as Ann /wave');
    await stop(first);
    await stop(await realmWith({}, { data, dropPlugins: ['tally'] }));
    const third = await realmWith(file, { data, dropPlugins: ['test'] });
    await third.realm.console('login Ann');
    expect(await said(third, 'as Ann /tally')).toBe(1);
  });

  it.each([
    ['throws', (state) => state.no.such, 'Cannot read'],
    ['stores a Map', (state) => (state.seen = new Map()), 'its "seen" is a Map'],
    ['stores NaN', (state) => (state.m = state.missing + 1), 'its "m" is NaN'],
    ['fails its own check', (state) => (state.n = -1), 'n is negative'],
    ['is async', () => Promise.resolve(), 'async'],
  ])('stays as it was when a step %s', async (_, spoil, cause) => {
    const character = { ...counter(), check: ({ n }) => (n < 0 ? 'n is negative' : null) };
    const step = command((zone, actor) => () => {
      zone.stateOf(actor).n = 5;
      zone.giveZen(actor, 9);
      zone.giveItem(actor, 'ale', 2);
      zone.announce('Paid.');
      return spoil(zone.stateOf(actor));
    });
    const play = await realmWith({ state: { character }, commands: { step, read } });
    await play.realm.console('spawn human Ann');
    await play.realm.console('as Ann /step');
    expect(play.of('PLUGIN_FAULT')).toMatchObject([{ error: expect.stringContaining(cause) }]);
    expect(await said(play)).toEqual({ n: 0 });
    expect(play.realm.inspect('Ann')).toMatchObject({ zen: 0, items: expect.not.objectContaining({ ale: 2 }) });
    expect(play.of('PLUGIN_NOTICE')).toMatchObject([{ text: 'The server could not do that.' }]);
  });

  it('stays as it was when a command is refused', async () => {
    const no = command((zone, actor) => {
      zone.stateOf(actor).n = 5;
      zone.giveZen(actor, 9);
      return 'No.';
    });
    const play = await realmWith({ state: { character: counter() }, commands: { no, read } });
    await play.realm.console('spawn human Ann');
    await play.realm.console('as Ann /no');
    expect(play.realm.inspect('Ann').zen).toBe(0);
    expect(await said(play)).toEqual({ n: 0 });
  });
});

it.each([
  ['a new field of the actor', (_zone, actor) => (actor.score = 1)],
  ['its purse', (_zone, actor) => (actor.zen = 9e9)],
  ['its bag', (_zone, actor) => actor.bag.push({ item: 'bread', count: 1 })],
  ['someone near', (zone, actor) => (zone.charactersNear(actor, 5)[0].level = 85)],
  ['the map', (zone) => zone.map.spots.pop()],
  ["the realm's state, from a zone", (zone) => (zone.realmState.n = 1)],
])('a plug-in cannot change %s', async (_, change) => {
  const hashAfter = async (step) => {
    const { realm, of } = await realmWith({
      state: { realm: counter() },
      commands: { go: command((zone, actor) => () => step(zone, actor)) },
    });
    await realm.console('spawn human Ann at=larkmead');
    await realm.console('as Ann /go');
    return { hash: realm.hash(), faults: of('PLUGIN_FAULT').map(({ error }) => error) };
  };
  const { hash } = await hashAfter(() => undefined);
  expect(await hashAfter(change)).toEqual({ hash, faults: [expect.stringContaining('is read-only')] });
});
