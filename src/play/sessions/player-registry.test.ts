import { expect, it } from 'vitest';
import { loadPack } from '../../content/pack/load-pack.ts';
import { defaultSettings } from '../../content/settings.ts';
import { Engine } from '../../game/engine.ts';
import { Driver } from '../../server/runtime/driver.ts';
import { DEFAULT_CLOCK } from '../../sim/engine/api.ts';
import { ViewScheduler } from '../views/view-scheduler.ts';
import { PlayerRegistry } from './player-registry.ts';

function setUp(scheduler = new ViewScheduler()) {
  const content = loadPack();
  const genesis = { seed: 1, clock: DEFAULT_CLOCK, bots: 0, catalog: content.catalog };
  const realm = new Driver(Engine.create({ content, settings: defaultSettings() }, genesis));
  const playerRegistry = new PlayerRegistry(realm, console, scheduler);
  const ticking = async (work) => {
    let done = false;
    const result = work.finally(() => {
      done = true;
    });
    while (!done) playerRegistry.show(await Promise.resolve(realm.step()));
    return result;
  };
  const spawn = async (name, account) => {
    const sheet = { name, account, ...content.staging, profession: null, level: 1, zen: 0, starterKit: false };
    await ticking(realm.demand({ type: 'create', sheet, bot: null }));
    return realm.engine.find(name);
  };
  return { realm, playerRegistry, ticking, spawn };
}

it('sends a person six lines of small talk in a minute and none twice, also if they leave and come back', async () => {
  const { realm, playerRegistry, ticking, spawn } = setUp();
  const ann = await spawn('Ann', 'ann');
  const bo = await spawn('Bo', null);
  const heard = [];
  const player = { language: 'en', show: ({ events }) => heard.push(...events), onEntered() {}, onLeft() {} };
  const say = (key, variant = 0) => {
    const command = { type: 'chat', channel: 'say', to: null, say: { key, variant, values: {} } };
    return ticking(realm.demand({ type: 'command', who: bo.id, command }));
  };

  for (let visit = 0; visit < 2; visit++) {
    await ticking(playerRegistry.enter(player, ann));
    for (const variant of [0, 0, 1, 2, 3]) await say('talk.square', 4 * visit + variant);
    await say('answer.rest');
    await ticking(playerRegistry.leave(player, ann.id, 'asked'));
  }
  const keys = heard.flatMap(({ line }) => line?.key ?? []);
  expect(heard.filter(({ line }) => line?.key === 'talk.square').map(({ line }) => line.variant)).toEqual([
    0, 1, 2, 3, 4, 5,
  ]);
  expect(keys.filter((key) => key === 'answer.rest')).toHaveLength(2);
});

it('leaves a character with whoever entered last, in whatever order they come back', async () => {
  const { realm, playerRegistry, ticking, spawn } = setUp();
  const ann = await spawn('Ann', 'ann');
  const left = [];
  const device = (name) => ({
    language: 'en',
    show() {},
    onEntered() {},
    onLeft: (why) => left.push(`${name} ${why}`),
  });
  const [desktop, phone] = [device('desktop'), device('phone')];
  await ticking(playerRegistry.enter(desktop, ann));
  const early = realm.engine.tick;
  await ticking(playerRegistry.enter(phone, ann));
  const late = realm.engine.tick;
  await expect(ticking(playerRegistry.enter(desktop, ann, early))).rejects.toMatchObject({ code: 'replaced' });
  expect(left).toEqual(['desktop replaced']);

  const restarted = new PlayerRegistry(realm, console);
  await ticking(restarted.enter(desktop, ann, early));
  await ticking(restarted.enter(phone, ann, late));
  expect(left).toEqual(['desktop replaced', 'desktop replaced']);
});

it('has a costly crowd take turns, in which nobody misses a cue or an event, and whoever acts is shown at once', async () => {
  const scheduler = new ViewScheduler();
  for (let tick = 0; tick < 200; tick++) scheduler.note(30, 100);
  expect([49, 50, 83, 84, 5000].map((players) => scheduler.turnsFor(players))).toEqual([1, 1, 1, 2, 3]);

  const { realm, playerRegistry, ticking, spawn } = setUp({ note() {}, turnsFor: () => 3 });
  const enter = async (name) => {
    const [character, shown] = [await spawn(name, name), []];
    const show = (tickView) => shown.push({ ...tickView, tick: realm.engine.tick });
    await ticking(playerRegistry.enter({ language: 'en', show, onEntered() {}, onLeft() {} }, character));
    return { id: character.id, shown };
  };
  const [ann, bo] = [await enter('Ann'), await enter('Bo')];
  for (const { shown } of [ann, bo]) shown.length = 0;
  const emotes = ['wave', 'bow', 'cheer'];
  for (let tick = 0; tick < 9; tick++) {
    if (emotes[tick])
      realm.submit({ type: 'command', who: bo.id, command: { type: 'emote', emote: emotes[tick], target: null } });
    playerRegistry.show(realm.step());
  }
  expect(bo.shown.slice(0, 3).map(({ cues }) => cues.map(({ emote }) => emote))).toEqual([
    ['wave'],
    ['bow'],
    ['cheer'],
  ]);
  expect(ann.shown).toHaveLength(3);
  expect(ann.shown.flatMap(({ cues }) => cues.map(({ emote }) => emote))).toEqual(emotes);
  expect(ann.shown.flatMap(({ events }) => events.flatMap(({ emote }) => emote ?? []))).toEqual(emotes);
});
