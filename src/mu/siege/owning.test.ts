import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { folderWith } from '../../content/pack/test-support.ts';
import { PACK } from '../../game/test-support.ts';
import { DIALECTS, MuClient, openMuRealm, startMuRealm, type TestRealm } from '../test-support.ts';
import { isOf } from '../wire/layout.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { wallsWithin } from './gates.ts';
import { caughtUp, GATE, master, owner, STATUE, talkTo } from './test-support.ts';

const [DEFENSE, REGEN, LIFE] = [1, 2, 3];

describe.each(DIALECTS)('for a client of version $version', (dialect) => {
  let shared: TestRealm;
  beforeAll(async () => {
    shared = { ...(await startMuRealm()), dialect };
    return () => shared.stop();
  });

  const realmWith = async (settings) => ({
    ...(await openMuRealm({ config: join(folderWith({ 'muster.yaml': settings }), 'muster.yaml') })),
    dialect,
  });

  describe.each(dialect.isExtended ? ['client'] : ['client', 'openmu'])('in the layout of %s', (siegeLayout) => {
    const laid = (layout) => (siegeLayout === 'openmu' ? layout.packed : layout);

    async function ask(client, request, values, reply) {
      const answer = await client.ask(request, values, laid(reply));
      expect(answer).toMatchObject(values);
      return answer;
    }
    const list = (client, request) => ask(client, request, {}, S2C.CastleSiegeNpcList);
    const buy = async (client, npcNumber, npcIndex) =>
      (await ask(client, C2S.CastleSiegeDefenseBuyRequest, { npcNumber, npcIndex }, S2C.CastleSiegeDefenseBuyResponse))
        .result;
    const repair = (client, npcNumber, npcIndex) =>
      ask(client, C2S.CastleSiegeDefenseRepairRequest, { npcNumber, npcIndex }, S2C.CastleSiegeDefenseRepairResponse);
    async function upgrade(client, npcNumber, npcIndex, npcUpgradeType, npcUpgradeValue) {
      const values = { npcNumber, npcIndex, npcUpgradeType, npcUpgradeValue };
      return (await ask(client, C2S.CastleSiegeDefenseUpgradeRequest, values, S2C.CastleSiegeDefenseUpgradeResponse))
        .result;
    }

    it('the owner lists, upgrades, repairs and buys, and each refusal has its code', async () => {
      const realm = siegeLayout === 'client' ? shared : await realmWith(`mu: { siegeLayout: ${siegeLayout} }`);
      const lord = await owner(realm, 'Lord', 'Keep', 'siege state Ready');
      const aide = await MuClient.join(realm, 'Aide', 'at=castle', 'guild add Keep Aide assistant');
      const stranger = await MuClient.join(realm, 'Stranger');

      expect(await upgrade(lord, GATE, 1, DEFENSE, 1)).toBe(4);
      await realm.run('give Lord jewel-of-guardian 20');
      const upgrades = [
        [[GATE, 1, DEFENSE, 1], 1],
        [[GATE, 1, DEFENSE, 1], 6],
        [[GATE, 1, DEFENSE, 3], 6],
        [[GATE, 1, LIFE, 3_500_000], 6],
        [[GATE, 1, LIFE, 2_500_000], 1],
        [[GATE, 1, LIFE, 2], 1],
        [[GATE, 1, LIFE, 0xffffffff], 6],
        [[GATE, 1, REGEN, 1], 5],
        [[GATE, 1, 9, 2], 5],
        [[GATE, 7, DEFENSE, 1], 7],
        [[216, 1, DEFENSE, 1], 7],
        [[STATUE, 2, REGEN, 1], 1],
      ];
      for (const [request, result] of upgrades) expect(await upgrade(lord, ...request), `${request}`).toBe(result);

      await realm.run('siege damage gate 1 1000', 'siege damage gate 2 99000000');
      const gates = await list(stranger, C2S.CastleSiegeGateListRequest);
      expect(gates).toEqual(await list(lord, C2S.CastleSiegeGateListRequest));
      expect(gates.result).toBe(1);
      expect(gates.npcList.map(({ isAlive }) => isAlive)).toEqual([true, false, true, true, true, true]);
      expect(gates.npcList[0]).toEqual({
        ...{ npcNumber: GATE, npcIndex: 1, defenseUpgradeLevel: 1, regenerationLevel: 0 },
        ...{ maxHp: 3_500_000, currentHp: 3_499_000, positionX: 93, positionY: 204, isAlive: true },
      });
      const sent = lord.received.findLast((packet) => isOf(S2C.CastleSiegeNpcList, packet));
      expect(sent).toHaveLength(siegeLayout === 'client' ? 12 + 6 * 28 : 9 + 6 * 27);
      const statues = await list(lord, C2S.CastleSiegeStatueListRequest);
      expect(statues.npcList.map(({ regenerationLevel }) => regenerationLevel)).toEqual([0, 1, 0, 0]);

      const refusals = async (client) => [
        await buy(client, GATE, 2),
        (await repair(client, GATE, 1)).result,
        await upgrade(client, GATE, 1, DEFENSE, 2),
        await upgrade(client, GATE, 1, 9, 9),
      ];
      expect(await refusals(stranger)).toEqual([2, 2, 2, 2]);
      expect(await refusals(aide)).toEqual([3, 3, 3, 5]);

      expect(await upgrade(lord, GATE, 2, DEFENSE, 1)).toBe(7);
      expect((await repair(lord, GATE, 2)).result).toBe(0);
      expect(await repair(lord, GATE, 1)).toMatchObject({ result: 1, currentHp: 3_500_000, maxHp: 3_500_000 });
      expect((await repair(lord, GATE, 1)).result).toBe(1);
      expect([await buy(lord, GATE, 2), await buy(lord, GATE, 2), await buy(lord, GATE, 9)]).toEqual([1, 4, 0]);
      expect(lord.all(S2C.InventoryMoneyUpdate).at(-1).money).toBe(100_000_000 - 10_000_000 - 1_005_000 - 9_500_000);

      await realm.run('siege state Start');
      expect(await refusals(lord)).toEqual([0, 0, 0, 0]);
    });
  });

  it('a lever sets its gate to the state that is asked for, and everyone on the map is told', async () => {
    const lord = await owner(shared, 'Duke', 'Duchy', 'siege state Ready');
    const foe = await master(shared, 'Foe', 'Foes', '93 108');
    await caughtUp(lord);
    expect(new Set(lord.all(S2C.CastleSiegeGateStateNotification).map(({ gateIndex }) => gateIndex)).size).toBe(6);
    expect(lord.all(S2C.ChangeTerrainAttributes).map(({ removeAttribute }) => removeAttribute)).toEqual(
      Array(6).fill(false),
    );

    const gateId = (await lord.npc(GATE)).id;
    await talkTo(lord, 219);
    expect(await lord.next(S2C.CastleSiegeGateInterfaceResponse)).toEqual({ result: 1, gateIndex: gateId });
    const work = (client, id, isOpen) =>
      client.ask(C2S.ToggleCastleGateRequest, { gateId: id, isOpen }, S2C.CastleSiegeGateOperateResponse);
    const foesId = (await foe.npc(GATE)).id;
    expect([(await work(foe, foesId, true)).result, (await work(foe, foesId, false)).result]).toEqual([2, 2]);
    const farGate = lord.all(S2C.CastleSiegeGateStateNotification)[0].gateIndex;
    expect([(await work(lord, farGate, true)).result, (await work(lord, 0x7000, true)).result]).toEqual([0, 0]);

    const from = foe.received.length;
    for (const isOpen of [true, true])
      expect(await work(lord, gateId, isOpen)).toEqual({ result: 1, isOpen, gateIndex: gateId });
    await caughtUp(foe);
    expect(foe.all(S2C.CastleSiegeGateStateNotification, from)).toEqual([{ isOpen: true, gateIndex: foesId }]);
    expect(foe.all(S2C.MagicEffectStatus, from)).toEqual([{ isActive: true, playerId: foesId, effectId: 13 }]);
    const areas = [{ startX: 90, startY: 114, endX: 95, endY: 115 }];
    expect(foe.all(S2C.ChangeTerrainAttributes, from)).toMatchObject([{ attribute: 4, removeAttribute: true, areas }]);

    const closing = foe.next(S2C.ChangeTerrainAttributes);
    await work(lord, gateId, false);
    expect(await closing).toMatchObject({ removeAttribute: false, areas });
  });

  it('the owner sets taxes and opens the hunting ground, where a guest pays', async () => {
    const lord = await owner(shared, 'Earl', 'Earldom', 'siege state Ready', 'place Earl castle 178 214');
    const guest = await master(shared, 'Guest', 'Guests', '139 103');
    await talkTo(lord, 223);
    expect(await lord.next(S2C.NpcWindowResponse)).toEqual({ window: 12 });

    const tax = async (client, taxType, taxValue) =>
      (await client.ask(C2S.CastleSiegeTaxChangeRequest, { taxType, taxValue }, S2C.CastleSiegeTaxChangeResponse))
        .result;
    expect([await tax(guest, 2, 1), await tax(lord, 2, 4), await tax(lord, 0, 1)]).toEqual([2, 0, 0]);
    expect([await tax(lord, 2, 3), await tax(lord, 3, 20_000)]).toEqual([1, 1]);
    expect(await guest.find(S2C.CastleSiegeTaxRateNotification)).toEqual({ taxType: 2, taxRate: 3 });

    const enter = async (money) =>
      (await guest.ask(C2S.CastleSiegeHuntingZoneEnterRequest, { money }, S2C.CastleSiegeHuntingZoneEnterResponse))
        .result;
    await talkTo(guest, 220);
    expect(await guest.next(S2C.CastleSiegeHuntingZoneGuardInfo)).toEqual({
      ...{ result: 1, isEnabled: false },
      ...{ currentPrice: 20_000, maxPrice: 300_000, unitPrice: 10_000 },
    });
    expect(await enter(20_000)).toBe(0);
    const opened = S2C.CastleSiegeHuntingZoneEntranceSettingResponse;
    expect(await lord.ask(C2S.CastleSiegeHuntingZoneEntranceSetting, { isPublic: true }, opened)).toEqual({
      result: 1,
      isPublic: true,
    });
    expect([await enter(10_000), await enter(20_000)]).toEqual([0, 1]);
    expect((await guest.find(S2C.MapChanged)).mapNumber).toBe(31);

    const info = (client) => client.ask(C2S.CastleSiegeTaxInfoRequest, {}, S2C.CastleSiegeTaxInfoResponse);
    expect(await info(guest)).toMatchObject({ result: 2, treasury: 0 });
    expect(await info(lord)).toEqual({ result: 1, taxRateChaosMachine: 0, taxRateNormal: 3, treasury: 20_000 });
    const draw = (amount) =>
      lord.ask(C2S.CastleSiegeTaxMoneyWithdraw, { amount }, S2C.CastleSiegeTributeWithdrawResponse);
    expect([await draw(5000), await draw(99_000)]).toEqual([
      { result: 1, money: 15_000 },
      { result: 0, money: 15_000 },
    ]);
  });
});

it('the walls within a gate are found, to be blocked again when it opens', () => {
  const walls = wallsWithin(PACK.maps.get('castle'), { x1: 89, y1: 114, x2: 96, y2: 115 });
  expect(walls.map(({ x1, y1 }) => `${x1},${y1}`)).toEqual(['89,114', '96,114', '89,115', '96,115']);
});
