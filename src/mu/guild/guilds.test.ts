import { beforeAll, expect, it } from 'vitest';
import { MuClient, startMuRealm, type TestRealm } from '../test-support.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { emblemOf } from './emblem.ts';
import { uncut } from './lookup.ts';

const OWN = 0x200;

const apply = async (client, guildMasterPlayerId) =>
  (await client.ask(C2S.GuildJoinRequest, { guildMasterPlayerId }, S2C.GuildJoinResponse)).result;
const kick = async (client, playerName) =>
  (await client.ask(C2S.GuildKickPlayerRequest, { playerName }, S2C.GuildKickResponse)).result;

let realm: TestRealm;
beforeAll(async () => {
  realm = await startMuRealm();
  return () => realm.stop();
});

it('a guild is founded, joined, ranked, left and ended', async () => {
  const ann = await MuClient.join(realm, 'Ann', '', 'place Ann quarrel-heights 26 84');
  const bart = await MuClient.join(realm, 'Bartholomew1', '', 'place Bartholomew1 near Ann 4');
  await realm.run('spawn human Cy', 'guild create Taken Cy');
  const [annsId, bartsId] = [await bart.idOf('Ann'), await ann.idOf('Bartholome')];
  expect(await apply(bart, annsId)).toBe(4);

  await ann.ask(C2S.TalkToNpcRequest, { npcId: (await ann.npc(241)).id }, S2C.ShowGuildMasterDialog);
  await ann.ask(C2S.GuildMasterAnswer, { showCreationDialog: true }, S2C.ShowGuildCreationDialog);
  const found = (guildName) => ann.ask(C2S.GuildCreateRequest, { guildName }, S2C.GuildCreationResult);
  expect([await found('taken'), await found('?'), await found('Wolves')]).toEqual([
    { success: false, error: 179, reason: 0 },
    { success: false, error: 0, reason: 3 },
    { success: true, error: 0, reason: 0 },
  ]);
  const [{ guildId, role, playerId }] = (await bart.find(S2C.AssignCharacterToGuild)).members;
  expect([role, playerId]).toEqual([128, annsId]);
  expect(await bart.ask(C2S.GuildInfoRequest, { guildId }, S2C.GuildInformation)).toMatchObject({
    ...{ guildId, guildName: 'Wolves', allianceGuildName: '', logo: emblemOf('Wolves') },
  });

  async function applyAndHear(accepted) {
    const result = apply(bart, annsId);
    expect(await ann.next(S2C.GuildJoinRequest)).toEqual({ requesterId: bartsId });
    ann.send(C2S.GuildJoinResponse, { accepted, requesterId: bartsId });
    return result;
  }
  expect([await applyAndHear(false), await applyAndHear(true), await apply(bart, annsId)]).toEqual([0, 1, 5]);
  expect(await kick(bart, 'Ann')).toBe(2);

  await realm.run('spawn human Di', 'guild add Wolves Di', 'logout Di');
  ann.send(C2S.GuildRoleAssignRequest, { role: 64, playerName: 'Bartholome' });
  await bart.find(S2C.AssignCharacterToGuild, ({ members }) => members[0].playerId === OWN && members[0].role === 64);
  expect((await bart.ask(C2S.GuildListRequest, {}, S2C.GuildList)).members).toEqual([
    { name: 'Ann', role: 128, serverId: 0, serverId2: 0x80 },
    { name: 'Bartholome', role: 64, serverId: 0, serverId2: 0x80 },
    { name: 'Di', role: 0, serverId: 0xff, serverId2: 0x7f },
  ]);

  expect([await kick(ann, 'Ann'), await kick(ann, 'Nobody'), await kick(ann, 'Di')]).toEqual([3, 3, 1]);
  expect(await kick(bart, 'Bartholome')).toBe(1);
  expect(await ann.find(S2C.GuildMemberLeftGuild)).toEqual({ playerId: bartsId, isGuildMaster: false });
  expect(await kick(ann, 'Ann')).toBe(4);
  expect((await bart.ask(C2S.GuildListRequest, {}, S2C.GuildList)).isInGuild).toBe(false);
});

it('a client joins the guilds of bots and of people without one', async () => {
  const eve = await MuClient.join(realm, 'Eve');
  await realm.run('spawn bot Rob intent=rest', 'guild create Robots Rob', 'place Rob near Eve 4');
  await realm.run('spawn human Web', 'guild create Weavers Web', 'place Web near Eve 6');
  expect([await apply(eve, await eve.idOf('Rob')), await kick(eve, 'Eve')]).toEqual([1, 1]);

  const web = await eve.idOf('Web');
  await realm.run('speed 50');
  eve.send(C2S.GuildJoinRequest, { guildMasterPlayerId: web });
  expect(await apply(eve, web)).toBe(6);
  expect(await eve.next(S2C.GuildJoinResponse)).toEqual({ result: 0 });

  await realm.run('speed 10', 'as Web /guild invite Eve');
  await eve.find(S2C.ServerMessage, ({ message }) => message.includes('Web invites you to the guild Weavers'));
  expect(await apply(eve, web)).toBe(1);
});

it('two masters make an alliance, and its leader ends it by a cut name', async () => {
  const fay = await MuClient.join(realm, 'Fay', '', 'guild create Keep Fay');
  const bo = await MuClient.join(realm, 'Bo', '', 'guild create "Grey Wolves" Bo', 'place Bo near Fay 4');
  const [faysId, bosId] = [await bo.idOf('Fay'), await fay.idOf('Bo')];
  const request = (relationshipType, requestType) =>
    fay.ask(
      C2S.GuildRelationshipChangeRequest,
      { relationshipType, requestType, targetPlayerId: bosId },
      S2C.GuildRelationshipChangeResult,
    );
  expect([(await request(2, 1)).result, (await request(1, 2)).result]).toEqual([0, 25]);

  const offer = { relationshipType: 1, requestType: 1, targetPlayerId: bosId };
  fay.send(C2S.GuildRelationshipChangeRequest, offer);
  await bo.next(S2C.GuildRelationshipRequest);
  bo.send(C2S.GuildRelationshipChangeResponse, { ...offer, response: false, targetPlayerId: faysId });
  await fay.find(S2C.ServerMessage, ({ message }) => message.includes('Grey Wolves declines'));

  const allied = request(1, 1);
  expect(await bo.next(S2C.GuildRelationshipRequest)).toEqual({
    relationshipType: 1,
    requestType: 1,
    senderId: faysId,
  });
  bo.send(C2S.GuildRelationshipChangeResponse, {
    relationshipType: 1,
    requestType: 1,
    response: true,
    targetPlayerId: faysId,
  });
  expect(await allied).toEqual({ relationshipType: 1, requestType: 1, result: 1, guildMasterId: bosId });
  expect((await bo.find(S2C.GuildInformation, ({ guildName }) => guildName === 'Grey Wol')).allianceGuildName).toBe(
    'Keep',
  );
  const allies = async () => (await bo.ask(C2S.RequestAllianceList, {}, S2C.AllianceList)).guilds;
  expect(await allies()).toMatchObject([
    { guildName: 'Keep', memberCount: 1 },
    { guildName: 'Grey Wol', logo: emblemOf('Grey Wolves') },
  ]);

  const remove = async (client) =>
    (await client.ask(C2S.RemoveAllianceGuildRequest, { guildName: 'Grey Wol' }, S2C.RemoveAllianceGuildResult)).result;
  expect([await remove(bo), await remove(fay)]).toEqual([false, true]);
  expect(await allies()).toEqual([]);
});

it('a cut name that fits two people names neither', () => {
  expect(uncut(['Alexandria', 'Alexandria2'], 'Alexandria', 10)).toBeUndefined();
});

it('an emblem has two colours, is mirrored, and differs from guild to guild', () => {
  const emblems = ['Ironvow', 'Ashguard', 'Stormhold'].map((name) => emblemOf(name).toString('hex'));
  expect(new Set(emblems).size).toBe(3);
  for (const emblem of emblems) {
    expect(new Set(emblem).size).toBe(2);
    for (const row of emblem.match(/.{8}/g)) expect([...row].reverse().join('')).toBe(row);
  }
});
