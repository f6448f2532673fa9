import { expect, it } from 'vitest';
import { camp, GROUND, groundWith, Scenario } from '../../game/test-support.ts';
import { NOBODY } from '../../protocol/bodies.ts';
import { VIEW_TILES } from '../../protocol/views.ts';
import { ChatHistory } from '../chat/chat-history.ts';
import { PlayerView } from './player-view.ts';
import { SmallTalkFilter } from './small-talk.ts';

/** A realm in which all that Ann, at 10,40, is shown is kept. */
function watched(setup = {}) {
  const realm = new Scenario(setup);
  const { engine } = realm;
  const spawn = (name, x, changes = {}) => {
    const sheet = { name, faction: 'dawn', class: 'mage', level: 60, zen: 0, place: GROUND, ...changes };
    realm.send({ type: 'create', bot: null, sheet: { profession: null, account: null, starterKit: false, ...sheet } });
    const who = engine.find(name).id;
    realm.send({ type: 'stage', who, staging: { type: 'place', map: GROUND, x, y: 40 } });
    return who;
  };
  const act = (who, command) => expect(realm.send({ type: 'command', who, command })).toBe('ok');
  const ann = spawn('Ann', 10);
  const shown = [];
  const player = { language: 'en', show: (tickView) => shown.push(tickView) };
  const playerView = new PlayerView(engine, engine.find(ann), player, new SmallTalkFilter(6), new ChatHistory(engine));
  const step = engine.step.bind(engine);
  engine.step = () => {
    const output = step();
    playerView.show(output.announcements, engine.playerFrames([ann]).get(ann));
    return output;
  };
  return { realm, engine, ann, spawn, act, shown };
}

it('shows a fight at the edge of sight without naming who is beyond it', () => {
  const edge = 10 + VIEW_TILES;
  const { realm, engine, spawn, act, shown } = watched({
    content: groundWith({ spawns: [camp('young-wolf', 1, edge, 40)] }),
  });
  const far = spawn('Far', edge + 1);
  const prey = engine.view(far).entities.find(({ kind }) => kind === 'monster').id;
  const near = spawn('Near', edge - 2);
  shown.length = 0;
  act(near, { type: 'emote', emote: 'wave', target: far });
  act(near, { type: 'select', target: far });
  act(far, { type: 'attack', target: prey });
  realm.until(() => realm.log.some(({ type }) => type === 'KILL'));

  const cues = shown.flatMap((tickView) => tickView.cues);
  expect(cues).toContainEqual({ type: 'emote', source: near, target: null, emote: 'wave' });
  expect(cues).toContainEqual(expect.objectContaining({ type: 'damage', source: NOBODY, target: prey }));
  expect(JSON.stringify(shown)).not.toMatch(new RegExp(`"Far"|"(source|target)":${far}\\b`));
});

it("keeps a neighbour's purse, bag, loot and private words from a player", () => {
  const { realm, engine, spawn, act, shown } = watched({
    content: groundWith({ spawns: [camp('young-wolf', 1, 13, 40)] }),
  });
  const [bo, cy] = [spawn('Bo', 12, { zen: 7_654_321 }), spawn('Cy', 11)];
  realm.send({ type: 'stage', who: bo, staging: { type: 'give', item: 'jewel-of-guardian', count: 1 } });
  act(bo, { type: 'invite', name: 'Cy' });
  act(cy, { type: 'accept', offer: 'party' });
  for (const channel of ['whisper', 'party']) act(bo, { type: 'chat', channel, to: 'Cy', say: 'a secret' });
  act(bo, { type: 'chat', channel: 'say', to: null, say: 'aloud' });
  act(cy, { type: 'leave' });
  const prey = engine.view(bo).entities.find(({ kind }) => kind === 'monster').id;
  act(bo, { type: 'attack', target: prey });
  realm.until(() => engine.view(bo).entities.some(({ lootable }) => lootable));
  act(bo, { type: 'loot', target: prey });
  realm.wait(1);

  expect(shown.flatMap(({ events }) => events)).toEqual([expect.objectContaining({ actor: 'Bo', text: 'aloud' })]);
  expect(JSON.stringify(shown)).not.toMatch(/76543\d\d|jewel-of-guardian|"lootable":true/);
});

it("names the map of a player's own faction only, among the people, friends and guildmates", () => {
  const { realm, engine, ann, spawn, act } = watched();
  realm.send({ type: 'guild', staging: { type: 'create', guild: 'Mixed', master: ann } });
  for (const [name, faction] of Object.entries({ Kin: 'dawn', Foe: 'dusk' })) {
    const who = spawn(name, 60, { faction });
    act(ann, { type: 'befriend', name, on: true });
    act(ann, { type: 'guild-invite', name });
    act(who, { type: 'guild-answer', accept: true });
  }
  const { contacts, guild } = engine.view(ann);
  for (const people of [engine.who(ann, '').people, contacts.friends, guild.members]) {
    expect(Object.fromEntries(people.map(({ name, map }) => [name, map]))).toMatchObject({ Kin: GROUND, Foe: null });
  }
});
