import { beforeAll, describe, expect, it } from 'vitest';
import { PACK } from '../../game/test-support.ts';
import { DIALECTS, MuClient, startMuRealm, type TestRealm } from '../test-support.ts';
import { C2S, S2C } from '../wire/packets.ts';

const GEAR = [...PACK.items.values()].find(({ kind }) => kind === 'gear').id;
let shared: TestRealm;
beforeAll(async () => {
  shared = await startMuRealm();
  return () => shared.stop();
});

describe.each(DIALECTS)('a client of version $version', (dialect) => {
  const tag = dialect.version[0];
  const join = (name, keys, ...lines) =>
    MuClient.join({ ...shared, dialect }, name + tag, keys, ...lines.map((line) => line.replaceAll('@', name + tag)));
  const inspect = (name) => shared.run(`inspect ${name}${tag}`);
  const countIn = ({ itemData }) => itemData[dialect.isExtended ? 3 : 2];
  const bagOf = (client) =>
    client
      .all(S2C.CharacterInventory)
      .at(-1)
      .items.filter(({ itemSlot }) => itemSlot >= 12);
  const move = (client, [fromStorage, fromSlot], [toStorage, toSlot], reply = S2C.ItemMoved) =>
    client.ask(C2S.ItemMoveRequest, { fromStorage, fromSlot, toStorage, toSlot }, reply);

  describe('in a shop', () => {
    const post = PACK.maps.get('free-city').npcs.find(({ npc }) => npc === 'innkeeper');
    const ware = PACK.items.get(PACK.npcs.get('innkeeper').vendor.sells[0]);
    async function visit(client) {
      const { npcs } = await client.find(S2C.AddNpcsToScope);
      const { id: npcId } = npcs.find(({ currentPositionX: x, currentPositionY: y }) => x === post.x && y === post.y);
      return (await client.ask(C2S.TalkToNpcRequest, { npcId }, S2C.StoreItemList)).items;
    }
    const saleRefused = dialect.isExtended ? S2C.NpcItemSellResult : S2C.NpcItemSellAborted;

    it('pays only a price that it has been told, and not on a double click', async () => {
      const client = await join('Buyer', 'zen=1000', `place @ free-city ${post.x} ${post.y}`);
      const [{ itemSlot }] = await visit(client);
      await shared.run('pause');
      for (const _ of [1, 2]) await client.ask(C2S.BuyItemFromNpcRequest, { itemSlot }, S2C.NpcItemBuyFailed);
      await shared.run('resume');
      expect(client.notices()).toContainEqual(expect.stringContaining(`${ware.name} costs ${ware.price} Zen`));
      expect((await inspect('Buyer')).zen).toBe(1000);
      await shared.pass(1);
      const { inventorySlot } = await client.ask(C2S.BuyItemFromNpcRequest, { itemSlot }, S2C.ItemBought);
      expect(await client.ask(C2S.BuyItemFromNpcRequest, { itemSlot }, S2C.ItemDurabilityChanged)).toMatchObject({
        inventorySlot,
        durability: 2,
      });
      expect(await inspect('Buyer')).toMatchObject({ zen: 1000 - 2 * ware.price, items: { [ware.id]: 2 } });
    });

    it('sells only as much of a stack as it shows, and is then shown the rest', async () => {
      const client = await join(
        'Seller',
        '',
        `place @ free-city ${post.x} ${post.y}`,
        'give @ bread 400',
        `give @ ${GEAR} 3`,
      );
      const [bread, pieces] = bagOf(client);
      expect(countIn(bread)).toBe(255);
      await visit(client);
      for (const { itemSlot } of [bread, pieces]) await client.ask(C2S.SellItemToNpcRequest, { itemSlot }, saleRefused);
      expect((await inspect('Seller')).items).toEqual({ bread: 400, [GEAR]: 3 });
      await shared.pass(1);
      const sell = ({ itemSlot }) => client.ask(C2S.SellItemToNpcRequest, { itemSlot }, S2C.ItemAddedToInventory);
      expect(countIn(await sell(bread))).toBe(145);
      await sell(pieces);
      const { items, zen } = await inspect('Seller');
      expect([items, client.all(S2C.NpcItemSellResult).at(-1)]).toEqual([
        { bread: 145, [GEAR]: 2 },
        { success: true, money: zen },
      ]);
    });
  });

  it('keeps items and Zen in its vault', async () => {
    const client = await join('Saver', 'zen=1000 at=dawn-capital/market', 'give @ bread 300');
    const [bread] = bagOf(client);
    await move(client, [0, bread.itemSlot], [2, 0], S2C.ItemMoveRequestFailed);
    const open = async () =>
      (await client.ask(C2S.TalkToNpcRequest, { npcId: (await client.npc(240)).id }, S2C.StoreItemList)).items;
    expect(await open()).toEqual([]);
    expect(await move(client, [0, bread.itemSlot], [2, 119])).toMatchObject({ targetStorageType: 2, targetSlot: 119 });
    const rest = await client.find(S2C.ItemAddedToInventory);
    await move(client, [0, rest.inventorySlot], [2, 119], S2C.ItemMoveRequestFailed);
    await move(client, [0, rest.inventorySlot], [2, 5]);
    await move(client, [2, 5], [2, 6]);
    const pay = (isWithdrawal, amount) =>
      client.ask(C2S.VaultMoveMoneyRequest, { isWithdrawal, amount }, S2C.VaultMoneyUpdate);
    expect([await pay(false, 600), await pay(true, 100), (await pay(true, 501)).success]).toEqual([
      { success: true, vaultMoney: 600, inventoryMoney: 400 },
      { success: true, vaultMoney: 500, inventoryMoney: 500 },
      false,
    ]);
    await client.ask(C2S.VaultClosed, {}, S2C.VaultClosed);
    await move(client, [2, 6], [0, 20], S2C.ItemMoveRequestFailed);
    const stacks = await open();
    expect(stacks.map(countIn)).toEqual([255, 45]);
    await move(client, [2, stacks[1].itemSlot], [0, 3], S2C.ItemMoveRequestFailed);
    await move(client, [2, stacks[1].itemSlot], [0, 20]);
    expect(await inspect('Saver')).toMatchObject({
      items: { bread: 45 },
      vault: { zen: 500, items: [{ item: 'bread', count: 255 }] },
    });
    expect(client.all(S2C.ItemRemoved)).toEqual([]);
  });

  describe('in a trade with a client of the other version', () => {
    async function traders(name) {
      const other = DIALECTS.find((each) => each !== dialect);
      const phase = `phase @ ${name.length}${tag}`;
      const ann = await join(`${name}A`, 'zen=1000', phase, 'give @ bread 5');
      const bo = await MuClient.join(
        { ...shared, dialect: other },
        `${name}B${tag}`,
        'zen=50',
        phase.replace('@', `${name}B${tag}`),
      );
      ann.send(C2S.TradeRequest, { playerId: await ann.idOf(`${name}B${tag}`) });
      expect(await bo.find(S2C.TradeRequest)).toEqual({ name: `${name}A${tag}` });
      return [ann, bo];
    }
    async function offering(name) {
      const [ann, bo] = await traders(name);
      await bo.ask(C2S.TradeRequestResponse, { tradeAccepted: true }, S2C.TradeRequestAnswer);
      expect(await ann.find(S2C.TradeRequestAnswer)).toMatchObject({ accepted: true, name: `${name}B${tag}` });
      await move(ann, [0, bagOf(ann)[0].itemSlot], [1, 31]);
      await bo.find(S2C.TradeItemAdded);
      expect(await bo.ask(C2S.SetTradeMoney, { amount: 40 }, S2C.TradeMoneySetResponse)).toEqual({ success: true });
      await ann.find(S2C.TradeMoneyUpdate, ({ moneyAmount }) => moneyAmount === 40);
      await bo.find(S2C.InventoryMoneyUpdate, ({ money }) => money === 10);
      return [ann, bo];
    }

    it('is told of a refusal', async () => {
      const [ann, bo] = await traders('No');
      bo.send(C2S.TradeRequestResponse, { tradeAccepted: false });
      expect((await ann.find(S2C.TradeRequestAnswer)).accepted).toBe(false);
    });

    it('swaps what the windows show once both agree, but not just after a change', async () => {
      const [ann, bo] = await offering('Yes');
      await shared.pass(2);
      bo.send(C2S.TradeButtonStateChange, { isChecked: true });
      await ann.find(S2C.TradeButtonStateChanged, ({ state }) => state === 1);
      await shared.run('speed 1');
      bo.send(C2S.SetTradeMoney, { amount: 30 });
      bo.send(C2S.TradeButtonStateChange, { isChecked: true });
      await ann.next(S2C.TradeButtonStateChanged, ({ state }) => state === 1);
      expect(await ann.ask(C2S.TradeButtonStateChange, { isChecked: true }, S2C.TradeButtonStateChanged)).toEqual({
        state: 2,
      });
      await shared.run('speed 10');
      await shared.pass(2);
      expect(await ann.ask(C2S.TradeButtonStateChange, { isChecked: true }, S2C.TradeFinished)).toEqual({ result: 1 });
      await bo.find(S2C.TradeFinished);
      expect([await inspect('YesA'), await inspect('YesB')]).toMatchObject([
        { zen: 1030 },
        { zen: 20, items: { bread: 5 } },
      ]);
      await expect.poll(() => [bagOf(ann).length, bagOf(bo).length]).toEqual([0, 1]);
      expect(bo.notices()).toContainEqual(expect.stringMatching(/offers: 5 .* Bread/));
    });

    it('has everything back when the other cancels', async () => {
      const [ann, bo] = await offering('Undo');
      await move(ann, [1, 31], [0, 30]);
      await bo.find(S2C.TradeItemRemoved);
      await move(ann, [0, 30], [1, 0]);
      expect(await bo.ask(C2S.TradeCancel, {}, S2C.TradeFinished)).toEqual({ result: 0 });
      await expect.poll(() => ann.all(S2C.CharacterInventory).length).toBe(2);
      expect([bagOf(ann).map(countIn), bo.all(S2C.InventoryMoneyUpdate).at(-1)]).toEqual([[5], { money: 50 }]);
    });
  });
});
