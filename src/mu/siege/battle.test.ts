import { beforeAll, describe, expect, it } from 'vitest';
import { emblemOf } from '../guild/emblem.ts';
import { DIALECTS, MuClient, openMuRealm, startMuRealm, type TestRealm } from '../test-support.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { caughtUp, master, owner, talkTo } from './test-support.ts';

describe.each(DIALECTS)('for a client of version $version', (dialect) => {
  let realm: TestRealm;
  beforeAll(async () => {
    realm = { ...(await startMuRealm()), dialect };
    return () => realm.stop();
  });

  it('a guild registers, hands in marks and is listed among the attackers', async () => {
    const lord = await owner(realm, 'Duke', 'Duchy', 'siege state Idle1');
    const foe = await master(realm, 'Alpha', 'Grey Wolves', '86 59', 'give Alpha sign-of-lord 2');
    const register = async () =>
      (await foe.ask(C2S.CastleSiegeRegistrationRequest, {}, S2C.CastleSiegeRegistrationResponse)).result;
    const withdraw = async () =>
      (await foe.ask(C2S.CastleSiegeUnregisterRequest, {}, S2C.CastleSiegeUnregisterResponse)).result;
    const sides = () => foe.ask(C2S.CastleOwnerListRequest, {}, S2C.CastleSiegeGuildList);

    await talkTo(foe, 224);
    expect(await foe.next(S2C.NpcWindowResponse)).toEqual({ window: 13 });
    expect([await register(), await withdraw()]).toEqual([7, 3]);
    await realm.run('siege state RegisterGuild');
    expect(await foe.ask(C2S.CastleSiegeStatusRequest, {}, S2C.CastleSiegeStatusResponse)).toMatchObject({
      ...{ result: 1, state: 1, guildName: 'Duchy', guildMasterName: 'Duke' },
    });
    expect((await foe.ask(C2S.GuildLogoOfCastleOwnerRequest, {}, S2C.CastleSiegeOwnerLogo)).logo).toEqual(
      emblemOf('Duchy'),
    );
    expect(await register()).toBe(8);
    const wolves = Array.from({ length: 19 }, (_, index) => `Wolf${index}`);
    await Promise.all(wolves.map((name) => realm.run(`spawn human ${name}`, `guild add "Grey Wolves" ${name}`)));
    expect([await withdraw(), await register(), await withdraw(), await register(), await register()]).toEqual([
      2, 1, 1, 1, 2,
    ]);

    await realm.run('siege state RegisterMark');
    const { items } = await foe.find(S2C.CharacterInventory);
    const markIndex = items.find(({ itemData }) => itemData[dialect.isExtended ? 1 : 0] === 21).itemSlot - 12;
    const handIn = (itemIndex) =>
      foe.ask(C2S.CastleSiegeMarkRegistration, { itemIndex }, S2C.CastleSiegeMarkRegistrationResponse);
    expect((await handIn(63)).result).toBe(3);
    expect(await handIn(markIndex)).toEqual({ result: 1, guildName: 'Grey Wol', guildMarkCount: 1 });
    const standing = (client) =>
      client.ask(C2S.CastleSiegeRegistrationStateRequest, {}, S2C.CastleSiegeRegistrationStateResponse);
    expect(await standing(foe)).toMatchObject({ result: 1, guildMarkCount: 1, registrationRank: 1 });
    expect((await standing(lord)).result).toBe(0);
    expect(
      (await lord.ask(C2S.CastleSiegeRegisteredGuildsListRequest, {}, S2C.CastleSiegeRegisteredGuildList)).guilds,
    ).toEqual([{ guildName: 'Grey Wol', guildMarkCount: 1, isGivingUp: false, sequenceNumber: 1 }]);

    expect((await sides()).result).toBe(2);
    await realm.run('siege state Ready');
    expect((await sides()).guilds).toEqual([
      { side: 1, isInvolved: true, guildName: 'Duchy', score: 0 },
      { side: 2, isInvolved: true, guildName: 'Grey Wol', score: 5 + 20 + 21 },
    ]);

    await realm.run('place Duke castle 86 59');
    await talkTo(lord, 224);
    expect(await lord.next(S2C.NpcWindowResponse)).toEqual({ window: 13 });
    await talkTo(lord, 224);
    await caughtUp(lord);
    expect((await realm.run('inspect Duke')).y).toBeGreaterThan(140);
  });

  it('a battle is told from its start, through a catapult and a capture, to its end', async () => {
    const lord = await owner(
      realm,
      'Lord',
      'Keep',
      'siege state Idle1',
      'siege state Ready',
      'siege side Keep Defense',
    );
    const foe = await master(realm, 'Foe', 'Foes', '63 21', 'siege side Foes Attack1', 'give Foe life-stone 1');
    const hand = await MuClient.join(realm, 'Hand', 'level=85 at=castle', 'guild add Foes Hand');
    await realm.run('spawn human Foot level=85', 'guild add Foes Foot');
    expect(await foe.find(S2C.CastleSiegeJoinSideNotification)).toEqual({ side: 2 });
    await realm.run('siege state Start');
    expect(await lord.find(S2C.CastleSiegeBattleStartEnd)).toEqual({ isStarted: true });

    const { players } = await foe.find(S2C.CastleSiegeMiniMapPlayerPositions, (map) => map.players.length > 0);
    expect(players).toContainEqual({ positionX: 63, positionY: 21 });
    expect((await foe.find(S2C.CastleSiegeMiniMapNpcPositions)).npcs).toHaveLength(10);
    const order = { team: 0, positionX: 93, positionY: 110, command: 1 };
    foe.send(C2S.CastleGuildCommand, order);
    expect(await hand.find(S2C.CastleSiegeGuildCommand)).toEqual(order);
    expect([...hand.all(S2C.CastleSiegeMiniMapPlayerPositions), ...lord.all(S2C.CastleSiegeGuildCommand)]).toEqual([]);

    const catapultId = (await foe.npc(221)).id;
    const fire = (targetAreaIndex) =>
      foe.ask(C2S.FireCatapultRequest, { catapultId, targetAreaIndex }, S2C.CastleSiegeMachineUseResult);
    expect((await fire(1)).result).toBe(0);
    await talkTo(foe, 221);
    expect(await foe.next(S2C.CastleSiegeMachineInterface)).toEqual({
      result: 1,
      machineType: 1,
      npcIndex: catapultId,
    });
    await realm.run('place Lord castle 67 112');
    expect((await fire(5)).result).toBe(0);
    const { result, targetX, targetY } = await fire(1);
    expect(result).toBe(1);
    expect(await lord.find(S2C.CastleSiegeMachineRegionNotify)).toEqual({ machineType: 1, targetX, targetY });

    await realm.run('as Foe /use life-stone');
    const stone = await foe.npc(278);
    await foe.find(S2C.CastleSiegeLifeStoneBuildTime, ({ buildTime }) => buildTime === 1);
    expect(foe.all(S2C.CastleSiegeLifeStoneBuildTime)[0]).toEqual({ npcIndex: stone.id, buildTime: 0 });

    await realm.run('place Foe castle 176 211', 'place Hand castle 167 195');
    expect(await hand.find(S2C.CastleSiegeCrownSwitchState)).toEqual({
      switchIndex: 322,
      playerIndex: 0x200,
      state: 1,
    });
    expect(await lord.find(S2C.CastleSiegeSwitchInfo)).toEqual({
      ...{ switchIndex: 322, isOccupied: true, joinSide: 2, guildName: 'Foes', userName: 'Hand' },
    });
    await realm.run('place Foot castle 184 196');
    const crown = await foe.npc(216);
    await foe.find(S2C.MagicEffectStatus, ({ playerId, effectId }) => playerId === crown.id && effectId === 20);
    await realm.run('place Foot castle 180 200');
    await foe.find(S2C.CastleSiegeCrownAccessState, ({ state }) => state === 2);
    await realm.run('place Foot castle 184 196', 'speed 50');
    await foe.find(S2C.CastleSiegeJoinSideNotification, ({ side }) => side === 1);
    await foe.find(S2C.MagicEffectStatus, ({ playerId, effectId }) => playerId === 0x200 && effectId === 14);
    expect(foe.all(S2C.CastleSiegeCrownAccessState).map(({ state }) => state)).toEqual([0, 2, 0, 1]);

    await realm.run('siege state End');
    await lord.find(S2C.CastleSiegeBattleStartEnd, ({ isStarted }) => !isStarted);
    await caughtUp(lord);
    expect(lord.all(S2C.CastleSiegeCrownStateUpdate).map(({ state }) => state)).toEqual([1, 0, 1, 0, 2, 1]);
    expect(lord.all(S2C.CastleSiegeBattleProcess).at(-1)).toEqual({ state: 1, guildName: 'Foes' });
    expect(lord.notices()).toContain('The siege is over. Foes holds the castle.');
  });

  it('someone who comes in mid-battle is told the time left, and as a master their kills', async () => {
    const evening = await openMuRealm({ from: '2027-01-04T20:10:00Z' });
    const lord = await owner(evening, 'Lord', 'Keep', 'siege side Keep Defense', 'place Lord castle 93 100');
    expect(await lord.find(S2C.CastleSiegeBattleStartEnd)).toEqual({ isStarted: true });
    const { hour, minute } = await lord.find(S2C.CastleSiegeRemainingTime);
    expect([hour, Math.ceil(minute / 10)]).toEqual([0, 2]);
    expect(await lord.ask(C2S.CastleSiegeStatusRequest, {}, S2C.CastleSiegeStatusResponse)).toMatchObject({
      ...{ state: 7, startYear: 2027, startMonth: 1, startDay: 4, startHour: 20, startMinute: 0 },
      ...{ endHour: 20, endMinute: 30, siegeStartHour: 20 },
    });
    await evening.run('spawn human Foe level=1', 'guild create Foes Foe', 'siege side Foes Attack1');
    await evening.run('place Foe castle 94 100');
    await lord.idOf('Foe');
    await evening.run('as Lord /attack Foe');
    expect(await lord.find(S2C.CastleSiegeMasterKillCount)).toEqual({ killCount: 1 });
  });
});
