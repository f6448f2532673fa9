import { once } from 'node:events';
import { createServer } from 'node:net';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../../content/pack/test-support.ts';
import { PACK } from '../../game/test-support.ts';
import { OWN_ID } from '../mapping/object-ids.ts';
import { DIALECTS, MuClient, openMuRealm, PASSWORD, startMuRealm, type TestRealm } from '../test-support.ts';
import { PLAIN } from '../wire/ciphers.ts';
import { EXTENDED_S2C } from '../wire/packets/extended.ts';
import { C2S, S2C } from '../wire/packets.ts';

let shared: TestRealm;
beforeAll(async () => {
  shared = await startMuRealm({ settings: { pace: 20, mu: { veterans: false } } });
  return () => shared.stop();
});

describe.each(DIALECTS)('a client of version $version', (dialect) => {
  it('makes a character, walks, fights, levels, loots, dies and logs out', async () => {
    const name = `Hero${dialect.version[0]}`;
    await shared.run(`account create ${name} ${PASSWORD}`);
    const client = await MuClient.logIn({ ...shared, dialect }, name);
    await client.ask(
      C2S.CreateCharacter,
      { name, class: PACK.mu.classes.mage.number },
      S2C.CharacterCreationSuccessful,
    );
    const [listed] = (await client.ask(C2S.RequestCharacterList, {}, S2C.CharacterList)).characters;
    expect([listed.name, listed.appearance.length, listed.guildPosition]).toEqual([
      name,
      dialect.isExtended ? 27 : 18,
      255,
    ]);
    await shared.run(`place ${name} proving-ground 16 32`);
    const { x, y, maximumHealth } = await client.ask(C2S.SelectCharacter, { name }, S2C.CharacterInformation);
    expect([x, y, maximumHealth]).toEqual([16, 32, (await shared.run(`inspect ${name}`)).maxHealth]);
    expect(await client.idOf(name)).toBe(OWN_ID);
    const walk = { sourceX: x, sourceY: y, stepCount: 2, directions: Buffer.of(0x33) };
    expect(await client.ask(C2S.WalkRequest, walk, S2C.ObjectWalked)).toMatchObject({
      objectId: OWN_ID,
      targetX: 18,
      targetY: 32,
    });
    await client.ask(C2S.IncreaseCharacterStatPoint, {}, S2C.CharacterStatIncreaseResponse);

    const spot = PACK.maps.get('larkmead').spawns.toSorted((a, b) => a.levels[1] - b.levels[1])[0];
    await shared.run(`place ${name} larkmead ${spot.x} ${spot.y}`);
    await client.find(S2C.MapChanged);
    const from = client.received.length;
    client.send(C2S.ClientReadyAfterMapChange);
    const type = PACK.mu.monsters[spot.monster] ?? PACK.mu.creatures[PACK.monsters.get(spot.monster).creature];
    const { id: targetId } = await client.npc(type, from);
    client.send(C2S.HitRequest, { targetId });
    client.send(C2S.TargetedSkill, { skillId: 4, targetId });
    const hit = await client.find(S2C.ObjectHit, ({ objectId }) => objectId === targetId);
    expect(hit.healthDamage).toBeGreaterThan(0);
    const mana = dialect.isExtended ? EXTENDED_S2C.CurrentStats : S2C.CurrentManaAndAbility;
    await client.find(mana, (now) => now.mana < 100 && now.ability === 1000, from);
    const coin = await client.find(S2C.MoneyDropped);
    const gained = await client.find(S2C.ExperienceGained, () => true, from);
    if (dialect.isExtended)
      expect([hit.healthStatus < 250, gained.type, gained.killerObjectId]).toEqual([true, 1, OWN_ID]);
    expect((await client.find(S2C.CharacterLevelUpdate)).level).toBeGreaterThan(1);
    const { zen } = await shared.run(`place ${name} larkmead ${coin.positionX} ${coin.positionY}`, `inspect ${name}`);
    expect(await client.ask(C2S.PickupItemRequest, { itemId: coin.id }, S2C.InventoryMoneyUpdate)).toEqual({
      money: zen + coin.amount,
    });

    await shared.run(`kill ${name}`);
    expect((await client.find(S2C.RespawnAfterDeath)).money).toBe(zen + coin.amount);
    await client.ask(C2S.LogOut, { type: 1 }, S2C.LogoutResponse);
    // MuMain has no use for these, and the original client none for the last.
    const codes = client.received.map((packet) => packet[packet[0] % 2 ? 2 : 3]);
    expect(codes.includes(dialect.isExtended ? 0x27 : 0x2f)).toBe(false);
  });

  it('sees the items that a corpse holds for it on the ground, until it has taken them', async () => {
    const name = `Looter${dialect.version[0]}`;
    const { id, spawns } = PACK.maps.get('larkmead');
    const spot = spawns.find(({ levels }) => levels[1] <= 4);
    const drops = { drops: [{ item: 'bread', chance: 1, level: 1 }] };
    const realm = await openMuRealm({
      pack: folderWith({ 'pack.yaml': 'name: Rich\nextends: default', 'siege.yaml': JSON.stringify(drops) }),
    });
    const client = await MuClient.join(
      { ...realm, dialect },
      name,
      'level=6',
      `place ${name} ${id} ${spot.x} ${spot.y}`,
    );
    client.send(C2S.HitRequest, {
      targetId: (await client.npc(PACK.mu.creatures[PACK.monsters.get(spot.monster).creature])).id,
    });
    const [item] = (
      await client.find(S2C.ItemsDropped, ({ items }) => items.some(({ itemData }) => itemData[0] !== 15))
    ).items;
    await realm.run(`place ${name} ${id} ${item.positionX} ${item.positionY}`);
    const { itemData } = await client.ask(C2S.PickupItemRequest, { itemId: item.id }, S2C.ItemDropRemoved);
    expect([
      itemData.map((gone) => gone.id).includes(item.id & 0x7fff),
      (await realm.run(`inspect ${name}`)).items.bread,
    ]).toEqual([true, 1]);
  });
});

it('one client of each dialect share a party, and see each other walk', async () => {
  const clients = [];
  for (const [index, dialect] of DIALECTS.entries())
    clients.push(await MuClient.join({ ...shared, dialect }, `Mate${index}`, '', `phase Mate${index} 9`));
  const [old, main] = clients;
  old.send(C2S.PartyInviteRequest, { targetPlayerId: await old.idOf('Mate1') });
  main.send(C2S.PartyInviteResponse, { accepted: true, ...(await main.find(S2C.PartyRequest)) });
  for (const client of clients)
    expect((await client.find(S2C.PartyList)).members.map(({ name }) => name)).toEqual(['Mate0', 'Mate1']);
  old.say('/walk 17 32');
  const objectId = await main.idOf('Mate0');
  expect(await main.find(S2C.ObjectWalked)).toMatchObject({
    objectId,
    sourceX: 16,
    sourceY: 32,
    targetX: 17,
    targetY: 32,
  });
});

describe('a connect server on a port that MuMain takes for unencrypted', () => {
  // Not the usual one, which a realm on this machine may have.
  const [CONNECT, FIRST, SECOND] = [44_300, 44_301, 55_796];
  async function portsOf(realm) {
    const asking = new MuClient(realm.muPort, PLAIN);
    const { servers } = await asking.ask(C2S.ServerListRequest, {}, S2C.ServerListResponse);
    const ports = [];
    for (const { serverId } of servers)
      ports.push((await asking.ask(C2S.ConnectionInfoRequest, { serverId }, S2C.ConnectionInfo)).port);
    return ports;
  }

  it('lists the next port first, and then one that every client can use', { retry: 2 }, async () => {
    expect(await portsOf(await openMuRealm({ muPort: CONNECT }))).toEqual([FIRST, SECOND]);
    await new MuClient(SECOND).find(S2C.GameServerEntered);
  });

  it('does without the second if another program has it', { retry: 2 }, async () => {
    const other = createServer().listen(SECOND + 2, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    expect(await portsOf(await openMuRealm({ muPort: CONNECT + 2 }))).toEqual([FIRST + 2]);
  });
});
