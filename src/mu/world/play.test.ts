import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { loadPack } from '../../content/pack/load-pack.ts';
import { TestClient } from '../../web/test-support.ts';
import { OWN_ID } from '../mapping/object-ids.ts';
import { MuClient, PASSWORD, startMuRealm, type TestRealm } from '../test-support.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { shownMembers } from './party.ts';

const content = loadPack();
let realm: TestRealm;
let phase = 0;
beforeAll(async () => {
  // So that a sociable bot always has a word with its gesture.
  realm = await startMuRealm({ settings: { bots: { chatter: 2 } } });
});
afterAll(() => realm.stop());

/** Each test has the proving ground to itself. */
const alone = (...names) => {
  phase++;
  return names.map((name) => `phase ${name} ${phase}`);
};
const inspect = (name) => realm.run(`inspect ${name}`);
const walk = (client, sourceX, sourceY, steps) =>
  client.send(C2S.WalkRequest, {
    sourceX,
    sourceY,
    stepCount: steps.length,
    directions: Buffer.from(`${steps}0`, 'hex'),
  });
const slotOf = (client, group, number) =>
  client
    .all(S2C.CharacterInventory)[0]
    .items.findLast(({ itemData }) => itemData[5] >> 4 === group && itemData[0] === number).itemSlot;

describe('with bots', () => {
  it('sees one, greets it, is answered, and parties with it', async () => {
    await realm.run(
      'spawn bot Bo sociability=1 intent=leisure',
      'spawn bot Far intent=rest',
      'place Far proving-ground 40 32',
    );
    const ann = await MuClient.join(realm, 'Ann', '', ...alone('Ann', 'Bo', 'Far'), 'place Bo near Ann 4');
    const bo = await ann.idOf('Bo');
    ann.send(C2S.AnimationRequest, { rotation: 3, animationNumber: 131 });
    const answer = await ann.find(
      S2C.ObjectAnimation,
      ({ objectId, targetId }) => objectId === bo && targetId === OWN_ID,
    );
    expect([132, 146]).toContain(answer.animation);
    expect((await ann.find(S2C.ChatMessage, ({ sender }) => sender === 'Bo')).message).not.toBe('');

    const { members } = await ann.ask(C2S.PartyInviteRequest, { targetPlayerId: bo }, S2C.PartyList);
    expect(members.map(({ name, index }) => [name, index])).toEqual([
      ['Ann', 0],
      ['Bo', 1],
    ]);
    expect((await ann.find(S2C.PartyHealthUpdate)).members).toEqual([
      { index: 0, value: 10 },
      { index: 1, value: 10 },
    ]);
    ann.say('~ready?');
    await ann.find(S2C.ChatMessage, ({ message }) => message === '~ready?');
    expect(await ann.ask(C2S.PartyPlayerKickRequest, { playerIndex: 1 }, S2C.RemovePartyMember)).toEqual({ index: 0 });
    expect((await inspect('Ann')).party).toBeNull();
  });

  it('shows five of a raid: the leader first, and always oneself', () => {
    const members = [1, 2, 3, 4, 5, 6, 7, 8].map((id) => ({ id }));
    const shown = (id, leader) => shownMembers({ self: { id, party: { leader, members } } }).map((member) => member.id);
    expect([shown(1, 1), shown(5, 1), shown(6, 1), shown(8, 7)]).toEqual([
      [1, 2, 3, 4, 5],
      [1, 2, 3, 4, 5],
      [1, 2, 3, 4, 6],
      [7, 1, 2, 3, 8],
    ]);
  });
});

describe('with a player in a browser', () => {
  it('sees them walk, chat and leave, as they see it', async () => {
    await realm.run(`account create web ${PASSWORD}`, 'spawn human Wilhelminas account=web');
    const mu = await MuClient.join(realm, 'Mu', '', ...alone('Mu', 'Wilhelminas'));
    const web = await TestClient.connect(realm.url);
    await web.ask({ type: 'login', account: 'web', password: PASSWORD });
    await web.ask({ type: 'enter', character: (await inspect('Wilhelminas')).id });
    const other = await mu.idOf('Wilhelmina');
    const hears = (channel, text) =>
      web.find('frame', ({ events }) => events.some((it) => it.channel === channel && it.text === text));

    walk(mu, 16, 32, '3344');
    expect(await mu.find(S2C.ObjectWalked)).toMatchObject({ objectId: OWN_ID, targetX: 20, targetY: 34 });
    await web.find('frame', ({ entities }) => entities.some(({ name, x, y }) => name === 'Mu' && x === 20 && y === 34));
    await web.type('/walk 14 30');
    await mu.find(
      S2C.ObjectWalked,
      ({ objectId, targetX, targetY }) => objectId === other && targetX === 14 && targetY === 30,
    );

    mu.say('Grüße <b>');
    await hears('say', 'Grüße <b>');
    mu.send(C2S.WhisperMessage, { receiverName: 'Wilhelmina', message: 'psst' });
    await hears('whisper', 'psst');
    const long = 'ü'.repeat(240);
    for (const line of ['~hello', `/whisper Mu ${long}`, '/invite Mu'])
      expect(await web.type(line)).toMatchObject({ ok: true });
    expect(await mu.find(S2C.PartyRequest)).toEqual({ requesterId: other });
    expect(mu.all(S2C.ChatMessage)).toContainEqual({ type: 0, sender: 'Wilhelmina', message: ' ~hello' });
    const whispers = mu.received.filter((packet) => packet[0] === 0xc1 && packet[2] === 2);
    expect(whispers.map((packet) => packet.toString('utf8', 13, packet.length - 1)).join('')).toBe(long);
    await mu.ask(C2S.PartyInviteResponse, { accepted: true, requesterId: other }, S2C.PartyList);

    await web.ask({ type: 'leave' });
    await mu.find(S2C.MapObjectOutOfScope, ({ objects }) => objects.some(({ id }) => id === other));
  });
});

describe('alone', () => {
  it('is put right when it walks from elsewhere or into a wall, and stops before one', async () => {
    const client = await MuClient.join(realm, 'Walker', '', 'place Walker proving-ground 45 5');
    walk(client, 39, 5, '3');
    expect(await client.next(S2C.ObjectMoved)).toEqual({ objectId: OWN_ID, positionX: 45, positionY: 5 });
    walk(client, 45, 5, '33333');
    expect(await client.next(S2C.ObjectWalked)).toMatchObject({ targetX: 47 });
    await expect.poll(async () => (await inspect('Walker')).x).toBe(47);
    walk(client, 47, 5, '3');
    expect(await client.next(S2C.ObjectMoved)).toMatchObject({ positionX: 47 });
  });

  it('sees twelve tiles far', async () => {
    await realm.run('spawn human Twelve', 'spawn human Thirteen');
    const lines = [...alone('Eye', 'Twelve', 'Thirteen'), 'place Twelve near Eye 24', 'place Thirteen near Eye 26'];
    const client = await MuClient.join(realm, 'Eye', '', ...lines);
    expect(
      client
        .all(S2C.AddCharactersToScope)
        .flatMap(({ characters }) => characters.map(({ name }) => name))
        .sort(),
    ).toEqual(['Eye', 'Twelve']);
  });

  it('hits, casts, kills, gains experience and picks up the loot', async () => {
    const spot = content.maps.get('larkmead').spawns.find(({ levels }) => levels[1] <= 4);
    const client = await MuClient.join(
      realm,
      'Hunter',
      'class=mage level=8',
      `place Hunter larkmead ${spot.x} ${spot.y}`,
    );
    const { creature } = content.monsters.get(spot.monster);
    const { id: targetId } = await client.npc(content.mu.creatures[creature]);
    client.send(C2S.HitRequest, { targetId });
    expect((await client.find(S2C.ObjectHit, ({ objectId }) => objectId === targetId)).healthDamage).toBeGreaterThan(0);
    client.send(C2S.TargetedSkill, { skillId: 4, targetId });
    expect(await client.find(S2C.SkillAnimation)).toEqual({ skillId: 4, playerId: OWN_ID, targetId });
    expect(await client.find(S2C.ObjectGotKilled)).toMatchObject({ killedId: targetId, killerId: OWN_ID });
    expect((await client.find(S2C.ExperienceGained)).addedExperience).toBeGreaterThan(0);
    const coin = await client.find(S2C.MoneyDropped);
    await realm.run(`place Hunter larkmead ${coin.positionX} ${coin.positionY}`);
    const { money } = await client.ask(C2S.PickupItemRequest, { itemId: coin.id }, S2C.InventoryMoneyUpdate);
    expect([money, money > 0]).toEqual([coin.amount, true]);
    expect((await inspect('Hunter')).zen).toBe(money);
    await client.find(S2C.ItemDropRemoved);
  });

  it('dies, and is back on its feet with its surroundings shown again', async () => {
    const client = await MuClient.join(realm, 'Mortal');
    await realm.run('kill Mortal');
    expect(await client.find(S2C.ObjectGotKilled)).toMatchObject({ killedId: OWN_ID });
    const from = client.received.length;
    const { positionX: x, positionY: y, currentHealth } = await client.find(S2C.RespawnAfterDeath);
    expect(currentHealth).toBeGreaterThan(0);
    expect(await inspect('Mortal')).toMatchObject({ alive: true, x, y });
    await client.find(S2C.AddCharactersToScope, ({ characters }) => characters.some(({ id }) => id === OWN_ID), from);
  });

  it('takes a portal, and is shown the new map only once it has loaded it', async () => {
    const link = [...content.links.values()].find(
      ({ kind, ends }) => kind === 'portal' && ends.some((end) => end.startsWith('free-city/')),
    );
    const stop = content.maps.get('free-city').stops.find(({ id }) => link.ends.includes(`free-city/${id}`));
    const client = await MuClient.join(realm, 'Rover', 'at=free-city');
    expect(await client.ask(C2S.EnterGateRequest, { gateNumber: 1 }, S2C.MapChanged)).toMatchObject({ mapNumber: 0 });
    await client.ask(C2S.ClientReadyAfterMapChange, {}, S2C.AddCharactersToScope);
    await realm.run(`place Rover free-city ${stop.x} ${stop.y}`);
    const changed = await client.ask(C2S.EnterGateRequest, { gateNumber: 1 }, S2C.MapChanged);
    const from = client.received.length;
    const { map, x, y } = await realm.run('inspect Rover', 'inspect Rover');
    expect(map).not.toBe('free-city');
    expect(changed).toMatchObject({ positionX: x, positionY: y });
    expect(client.all(S2C.AddCharactersToScope, from)).toEqual([]);
    await client.ask(C2S.ClientReadyAfterMapChange, {}, S2C.AddCharactersToScope);
  });

  it('is taken home by the warp menu', async () => {
    const client = await MuClient.join(realm, 'Homer');
    await client.ask(C2S.WarpCommandRequest, { warpInfoIndex: 3 }, S2C.MapChanged);
    expect((await inspect('Homer')).map).toBe('dawn-capital');
  });

  it('moves, wears and uses what it carries, and loses nothing by dropping it', async () => {
    const client = await MuClient.join(
      realm,
      'Packer',
      '',
      'give Packer healing-potion 2',
      'give Packer sign-of-lord 3',
    );
    const move = (fromSlot, toSlot, reply) => client.ask(C2S.ItemMoveRequest, { fromSlot, toSlot }, reply);
    const [potion, signs] = [slotOf(client, 14, 2), slotOf(client, 14, 21)];
    expect((await move(signs, 75, S2C.ItemMoved)).itemData.toString('hex')).toBe('1518030000e000ffffffffff');
    await move(2, 74, S2C.ItemMoveRequestFailed);
    await move(potion, 0, S2C.ItemMoveRequestFailed);
    await move(2, 40, S2C.ItemMoved);
    expect((await inspect('Packer')).gear).not.toHaveProperty('head');
    expect(await move(40, 2, S2C.ItemMoved)).toMatchObject({ targetSlot: 2 });
    expect((await inspect('Packer')).gear).toHaveProperty('head');
    expect(await client.ask(C2S.ConsumeItemRequest, { itemSlot: potion }, S2C.ItemDurabilityChanged)).toMatchObject({
      inventorySlot: potion,
      durability: 1,
    });
    await client.ask(C2S.ConsumeItemRequest, { itemSlot: 75 }, S2C.ItemConsumptionFailed);
    expect(await client.ask(C2S.DropItemRequest, { itemSlot: 75 }, S2C.ItemDropResponse)).toEqual({
      success: false,
      inventorySlot: 75,
    });
    await expect.poll(() => client.notices().at(-1)).toMatch(/To destroy it, type \/discard sign-of-lord 3$/);
    expect((await inspect('Packer')).items).toEqual({ 'healing-potion': 1, 'sign-of-lord': 3 });
    expect([...client.all(S2C.ItemRemoved), ...client.all(S2C.ItemAddedToInventory)]).toEqual([]);
    await realm.run('give Packer bread 4');
    expect((await client.find(S2C.ItemAddedToInventory)).itemData[2]).toBe(4);
  });

  it('pays no fare for stepping onto a gate', async () => {
    const taxi = [...content.links.values()].find(
      ({ kind, fare, faction }) => kind === 'taxi' && fare > 0 && faction !== 'dusk',
    );
    const [map, stop] = taxi.ends[0].split('/');
    const { x, y } = content.maps.get(map).stops.find(({ id }) => id === stop);
    const client = await MuClient.join(realm, 'Stepper', 'zen=9000', `place Stepper ${map} ${x} ${y}`);
    await client.ask(C2S.EnterGateRequest, {}, S2C.MapChanged);
    expect(await inspect('Stepper')).toMatchObject({ map, zen: 9000 });
    expect(client.notices().at(-1)).toContain(`costs ${taxi.fare} Zen`);
  });

  it('reports someone by the cut name that it is shown', async () => {
    const client = await MuClient.join(realm, 'Victim');
    const pest = await MuClient.join(realm, 'Pestilential');
    pest.say('Boo');
    const { sender } = await client.find(S2C.ChatMessage, ({ message }) => message === 'Boo');
    client.say(`/report ${sender}`);
    await client.find(S2C.ServerMessage, ({ message }) => message.includes('You have reported Pestilential.'));
    expect((await realm.run('report show 1')).report.lines).toMatchObject([{ channel: 'say', text: 'Boo' }]);
  });

  it('names no guild and no character while it is muted', async () => {
    const client = await MuClient.join(realm, 'Hushed', 'level=85', 'mute Hushed');
    const founding = await client.ask(C2S.GuildCreateRequest, { guildName: 'Rude' }, S2C.GuildCreationResult);
    expect([founding.success, client.notices().at(-1)]).toEqual([false, 'A game master has muted this account.']);
    const other = await MuClient.logIn(realm, 'Hushed');
    const refusal = await other.ask(C2S.CreateCharacter, { name: 'Rude', class: 4 }, S2C.ServerMessage);
    expect(refusal.message).toContain('muted');
  });

  it('types commands, and reads their refusals', async () => {
    const client = await MuClient.join(realm, 'Typist');
    for (const line of ['/lever', '.inspect Typist']) client.say(line);
    await expect
      .poll(() => client.notices().sort())
      .toEqual([
        'Only a game master may use the console.',
        'That is too far away.',
        'You have a choice to make. Type /build',
      ]);
  });
});
