import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../content/pack/test-support.ts';
import { simulate } from '../server/headless/simulate.ts';
import { realmWith } from './test-support.ts';

const CONTEST = fileURLToPath(new URL('../../examples/fishing-contest.mjs', import.meta.url));
const packWith = (contest) => folderWith({ 'pack.yaml': 'name: Mine\nextends: default', 'contest.yaml': contest });
const command = (check) => ({ summary: 'A test.', check });
const notices = (of) => of('PLUGIN_NOTICE').map(({ text }) => text);

describe('the fishing contest', () => {
  it('is fished by bots in two zones, shown, and paid', async () => {
    const { realm, of } = await realmWith(CONTEST, { pack: packWith('{ minutes: 4, prize: 777 }') });
    for (const line of [
      'spawn human Ann',
      'spawn bot Bo at=larkmead intent=angling',
      'spawn bot Cy at=dawn-capital intent=angling',
      'wait 230s',
      'clientless adventure intent Bo rest larkmead',
      'clientless adventure intent Cy rest dawn-capital',
      'wait 1s',
      'as Ann /contest',
    ])
      expect(await realm.console(line), line).toMatchObject({ ok: true });
    const { anglers } = (await realm.console('fishing-contest standings')).result;
    const { windows } = realm.view('Ann');
    const caught = (name) => of('FISHED').filter(({ actor }) => actor === name).length;
    expect(anglers.toSorted((a, b) => a.name.localeCompare(b.name))).toEqual(
      ['Bo', 'Cy'].map((name) => ({ name, fish: caught(name) })),
    );
    expect(of('WINDOW_OPENED')).toMatchObject([{ actor: 'Ann', window: windows[0].id }]);
    expect(windows[0].blocks[1].table.rows).toEqual(anglers.map(({ name, fish }) => [name, fish]));

    const [{ name, fish }] = anglers;
    const { zen } = realm.inspect(name);
    await realm.console('fishing-contest end');
    realm.step(5);
    expect(notices(of)).toEqual([`${name} wins the fishing contest with ${fish} fish.`]);
    expect(realm.inspect(name).zen).toBe(zen + 777);
    expect(realm.view(name).windows[0].blocks[2].text.en).toContain('Wins: 1');
    expect(of('PLUGIN_FAULT')).toEqual([]);
  });

  it('is in day plans, and breaks no invariant', async () => {
    const doers = new Set();
    const onEvent = (event) => event.type === 'PLUGIN_NOTICE' && doers.add(event.text);
    const report = await simulate(
      { bots: 100, seconds: 190, plugins: [CONTEST], pack: packWith('{ minutes: 3, prize: 5 }') },
      { onEvent },
    );
    expect([report.violations, doers.size]).toEqual([[], 1]);
  });

  it('takes what a file leaves out from its first value, and refuses a slip', async () => {
    const { realm } = await realmWith(CONTEST, { pack: packWith('prize: 7') });
    await realm.console('spawn human Ann');
    expect(realm.view('Ann').windows[0].blocks[0].progress.of).toBe(1800);
    await expect(realmWith(CONTEST, { pack: packWith('priez: 7') })).rejects.toThrow('did you mean "prize"?');
  });

  it('names what is wrong with its file in a pack', () =>
    expect(realmWith(CONTEST, { pack: packWith('minutes: soon') })).rejects.toThrow(
      /contest\.yaml.*must be whole numbers/,
    ));
});

describe('a plug-in', () => {
  it("takes a built-in command's name, which can still be typed with its feature's", async () => {
    const { realm, of } = await realmWith({
      commands: { wave: command((zone, actor) => () => zone.tell(actor, 'Mine.')) },
    });
    await realm.console('spawn human Ann');
    await realm.console('as Ann /wave');
    expect([notices(of), of('EMOTE')]).toEqual([['Mine.'], []]);
    await realm.console('as Ann /muster:wave');
    expect(of('EMOTE')).toHaveLength(1);
  });

  it('refuses a built-in command', async () => {
    const overrides = { emote: (_zone, _actor, { emote }) => (emote === 'rude' ? 'manners' : undefined) };
    const { realm } = await realmWith({ overrides, refusals: { manners: { en: 'Behave.', de: 'Benimm dich.' } } });
    await realm.console('spawn human Ann');
    const gesture = (emote) => realm.send('Ann', { type: 'emote', emote, target: null });
    expect([await gesture('rude'), await gesture('bow')]).toMatchObject([
      { ok: false, message: 'Behave.' },
      { ok: true },
    ]);
  });

  it('hears of arrivals, kills and departures, and sees who stands in town', async () => {
    const heard = [];
    const on = {
      arrived: (zone, who) => heard.push(`${who.name} in ${zone.map.id}, near ${zone.npcsNear(who, 200).length > 0}`),
      leaving: (zone, who) => heard.push(`${who.name} out of ${zone.map.id}`),
      killed: (_zone, who, monster) => heard.push(`${who.name} kills ${monster}`),
    };
    const { realm, of } = await realmWith({ on });
    await realm.console('spawn human Ann at=dawn-capital level=60');
    await realm.console('place Ann larkmead');
    await realm.console('logout Ann');
    expect(heard).toEqual([
      'Ann in dawn-capital, near true',
      'Ann out of dawn-capital',
      expect.stringContaining('Ann in larkmead'),
      'Ann out of larkmead',
    ]);
    await realm.console('spawn bot Bo at=larkmead level=5 intent=adventure');
    await realm.console('wait 2m');
    expect(of('KILL').length).toBeGreaterThan(0);
    expect(heard.filter((line) => line.startsWith('Bo kills'))).toHaveLength(of('KILL').length);
  });

  it('reaches a map, and a character that is offline', async () => {
    const { realm, of } = await realmWith({
      state: { character: { initial: () => ({ letters: 0 }) } },
      messages: {
        post: (context, _data, name) => context.announce(`${context.where} ${++context.stateOf(name).letters}`),
        bell: (zone, data) => zone.announce(`${data} in ${zone.map.id}`),
      },
      consoleLines: {
        post: { summary: 'A test.', run: (context, character) => context.send('post', null, { character }) },
        bell: { summary: 'A test.', run: (context, map) => context.send('bell', 'Dong', { map }) },
      },
    });
    for (const line of ['spawn human Ann', 'test post Ann', 'logout Ann', 'test post ann', 'test bell larkmead']) {
      await realm.console(line);
      realm.step(3);
    }
    expect(notices(of)).toEqual(['zone 1', 'realm 2', 'Dong in larkmead']);
  });

  it('interrupts a bot with a concern, and remembers that in its mind', async () => {
    const concern = {
      reason: ({ state }) => (state.done ? null : 'it has not bowed yet'),
      plan({ state }) {
        state.done = true;
        return {
          doing: 'bowing',
          moves: [{ waitSeconds: 3 }, { send: { type: 'emote', emote: 'roar', target: null } }],
        };
      },
    };
    const { realm, of } = await realmWith({
      state: { bot: { initial: () => ({ done: false }) } },
      concerns: [concern],
    });
    await realm.console('spawn bot Bo intent=rest');
    await realm.console('wait 1m');
    expect(of('EMOTE').filter(({ emote }) => emote === 'roar')).toHaveLength(1);
  });

  it('sends a bot to another map, and shows what it was refused there', async () => {
    const plan = ({ seat }) => ({
      doing: 'carrying',
      moves: [
        seat.map.id === 'larkmead'
          ? { send: { type: 'travel', link: 'nowhere' } }
          : { travel: seat.maps.find(({ name }) => name === 'Larkmead').id },
      ],
    });
    const { realm, of } = await realmWith({
      intents: { post: { spots: ['square'], maps: ['dawn-capital'], weight: 1 } },
      activities: [{ intent: 'post', plan }],
    });
    await realm.console('spawn bot Bo at=dawn-capital intent=post');
    await realm.console('wait 3m');
    expect(of('MAP_CHANGED').map(({ map }) => map)).toEqual(['larkmead']);
    expect((await realm.console('clientless why Bo')).result.switches.at(-1).reason).toMatch(
      /its "travel" was refused: \w/,
    );
  });

  it.each([
    [{ wlak: { x: 1, y: 1 } }, 'Move 1 of its plan is wrong: there is no move "wlak"; did you mean "walk"?'],
    [{ send: { type: 'emote', emote: 'wave' } }, 'send.target'],
    [{ travel: 'larkmeed' }, 'did you mean "larkmead"?'],
  ])('is told in a line what is wrong with a move: %j', async (move, cause) => {
    const { realm, of } = await realmWith({
      activities: [{ intent: 'rest', plan: () => ({ doing: 'it', moves: [move] }) }],
    });
    await realm.console('spawn bot Bo intent=rest');
    realm.step(30);
    expect(of('BOT_FAULT')[0].error).toContain(cause);
    expect(of('BOT_FAULT')[0].error.length).toBeLessThan(200);
  });

  it('has a fault of its window shown there, and none in the log', async () => {
    const { realm, of } = await realmWith({ views: { board: { title: 'Board', show: () => [{ txt: 'Hi' }] } } });
    await realm.console('spawn human Ann');
    expect(realm.view('Ann').windows[0].blocks[0].text).toContain('could not draw this window');
    expect(of('PLUGIN_FAULT')).toEqual([]);
  });

  it('has its invariants reported', async () => {
    const plugin = {
      name: 'clock',
      state: { realm: { initial: () => ({ n: 0 }) } },
      jobs: [{ owner: 'realm', every: 2, run: ({ state }) => state.n++ }],
      invariants: ({ realm }) => [`It has struck ${realm.n} times.`],
    };
    expect((await simulate({ bots: 0, seconds: 10, plugins: [plugin] })).violations.join()).toContain(
      'clock: It has struck 5 times.',
    );
  });

  it.each([
    [{ on: { EMOTES() {} } }, 'there is no event or hook "EMOTES"; did you mean "EMOTE"?'],
    [{ overrides: { bruise() {} } }, 'there is no command "bruise"'],
    [{ version: 3, migrations: [{}] }, 'version 3 needs 2'],
    [{ dependsOn: ['housing'] }, 'there is no feature or earlier plug-in "housing"'],
    [{ state: { realm: { initial: () => new Set() } } }, 'is a Set'],
    [{ activities: [{ intent: 'angling', plan: () => null }] }, 'there is no intent "angling"'],
  ])('is refused with the cause: %#', (plugin, cause) => expect(realmWith(plugin)).rejects.toThrow(cause));
});
