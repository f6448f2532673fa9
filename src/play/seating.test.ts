import { expect, it } from 'vitest';
import { loadPack } from '../content/pack/load-pack.ts';
import { defaultSettings } from '../content/settings.ts';
import { DEFAULT_CLOCK } from '../engine/api.ts';
import { Engine } from '../engine/engine.ts';
import { Driver } from '../server/driver.ts';
import { Seating } from './seating.ts';

it('sends a person six lines of small talk in a minute and none twice, also if they leave and come back', async () => {
  const content = loadPack();
  const genesis = { seed: 1, clock: DEFAULT_CLOCK, bots: 0, catalog: content.catalog };
  const realm = new Driver(Engine.create({ content, settings: defaultSettings() }, genesis));
  const seating = new Seating(realm, console);
  const ticking = async (work) => {
    let done = false;
    const result = work.finally(() => {
      done = true;
    });
    while (!done) seating.show(await Promise.resolve(realm.step()));
    return result;
  };
  const spawn = async (name, account) => {
    const sheet = { name, account, ...content.staging, profession: null, level: 1, zen: 0, starterKit: false };
    await ticking(realm.demand({ type: 'create', sheet, bot: null }));
    return realm.engine.find(name);
  };
  const ann = await spawn('Ann', 'ann');
  const bo = await spawn('Bo', null);
  const heard = [];
  const player = { language: 'en', show: ({ events }) => heard.push(...events), seated() {}, unseated() {} };
  const say = (key, variant = 0) => {
    const command = { type: 'chat', channel: 'say', to: null, say: { key, variant, values: {} } };
    return ticking(realm.demand({ type: 'command', who: bo.id, command }));
  };

  for (let visit = 0; visit < 2; visit++) {
    await ticking(seating.enter(player, ann));
    for (const variant of [0, 0, 1, 2, 3]) await say('talk.square', 4 * visit + variant);
    await say('answer.rest');
    await ticking(seating.leave(player, ann.id, 'asked'));
  }
  const keys = heard.flatMap(({ line }) => line?.key ?? []);
  expect(heard.filter(({ line }) => line?.key === 'talk.square').map(({ line }) => line.variant)).toEqual([
    0, 1, 2, 3, 4, 5,
  ]);
  expect(keys.filter((key) => key === 'answer.rest')).toHaveLength(2);
});
