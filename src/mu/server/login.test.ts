import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../../content/pack/test-support.ts';
import { TestClient } from '../../web/test-support.ts';
import { credentials, MuClient, openMuRealm, PASSWORD, startMuRealm, type TestRealm } from '../test-support.ts';
import { clientCipher, PLAIN } from '../wire/ciphers.ts';
import { write } from '../wire/layout.ts';
import { C2S, S2C } from '../wire/packets.ts';

describe('a client', () => {
  let realm: TestRealm;
  beforeAll(async () => {
    realm = await startMuRealm();
  });
  afterAll(() => realm.stop());

  it('is told of one server, and logs in by either form', async () => {
    const asking = new MuClient(realm.muPort, PLAIN);
    await asking.find(S2C.Hello);
    await asking.ask(C2S.PatchCheckRequest, {}, S2C.PatchVersionOkay);
    expect((await asking.ask(C2S.ServerListRequest, {}, S2C.ServerListResponse)).servers).toEqual([
      { serverId: 0, loadPercentage: 0 },
    ]);
    await realm.run('account create long a-password-of-twenty', 'account create short ten-letter');
    const client = await MuClient.connect(realm);
    expect(client.received[0].toString('hex')).toBe('c10cf1000102003130343034');
    const logIn = async (form, ...who) => (await client.ask(form, credentials(...who), S2C.LoginResponse)).success;
    expect(await logIn(C2S.LoginLongPassword, 'long', 'wrong')).toBe(0);
    expect(await logIn(C2S.LoginLongPassword, 'LONG', 'a-password-of-twenty')).toBe(1);
    await client.ask(C2S.LogOut, { type: 2 }, S2C.LogoutResponse);
    expect(await logIn(C2S.LoginShortPassword, 'short', 'ten-letter')).toBe(1);
  });

  it('makes, lists, deletes and chooses characters', async () => {
    await realm.run(`account create maker ${PASSWORD}`, 'spawn human Stranger');
    const client = await MuClient.logIn(realm, 'maker');
    const listed = async () => (await client.ask(C2S.RequestCharacterList, {}, S2C.CharacterList)).characters;
    const remove = async (name, securityCode) =>
      (await client.ask(C2S.DeleteCharacter, { name, securityCode }, S2C.CharacterDeleteResponse)).result;
    expect(await listed()).toEqual([]);
    const made = await client.ask(C2S.CreateCharacter, { name: 'Elfa', class: 8 }, S2C.CharacterCreationSuccessful);
    expect(made).toMatchObject({ success: true, characterName: 'Elfa', characterSlot: 0, level: 1, class: 8 });
    for (const refused of [{ name: 'elfa' }, { name: '<b>' }, { name: 'Lord', class: 16 }]) {
      await client.ask(C2S.CreateCharacter, refused, S2C.CharacterCreationFailed);
    }
    await realm.run('spawn human Maximiliana account=maker class=mage level=40 zen=77');
    expect((await listed()).map(({ name, level, appearance }) => [name, level, appearance[0] >> 3])).toEqual([
      ['Elfa', 1, 8],
      ['Maximilian', 40, 0],
    ]);
    expect(await realm.run('inspect Elfa')).toMatchObject({ class: 'ranger', map: 'free-city' });
    expect([await remove('Elfa', 'guess'), await remove('Stranger', PASSWORD), await remove('Elfa', PASSWORD)]).toEqual(
      [2, 0, 1],
    );
    expect(await realm.console('inspect Elfa')).toMatchObject({ ok: false });

    const from = client.received.length;
    await client.ask(C2S.SelectCharacter, { name: 'Maximilian' }, S2C.MessengerInitialization);
    expect(client.all(S2C.CharacterInformation)).toMatchObject([{ x: 16, y: 32, money: 77 }]);
    const codes = client.received
      .slice(from)
      .map((packet) => packet.toString('hex', packet[0] % 2 ? 2 : 3).slice(0, 4));
    expect(codes.slice(0, 5)).toEqual(['f303', 'f310', 'f311', 'f330', 'f61a']);
    await client.ask(C2S.LogOut, { type: 1 }, S2C.LogoutResponse);
    expect(await realm.run('inspect Maximiliana')).toMatchObject({ online: false });
    client.send(C2S.LogOut, { type: 0 });
    await client.closed;
  });

  it('gives way to a browser, is told of a ban, and cannot come back', async () => {
    const client = await MuClient.join(realm, 'Twice');
    const browser = await TestClient.connect(realm.url);
    await browser.ask({ type: 'login', account: 'twice', password: PASSWORD });
    await browser.ask({ type: 'enter', character: (await browser.find('account')).characters[0].id });
    expect(await client.find(S2C.LogoutResponse)).toEqual({ type: 1 });
    expect(client.notices()).toContain('This character is now played elsewhere.');
    await realm.run('ban Twice');
    const again = await MuClient.connect(realm);
    expect(await again.ask(C2S.LoginLongPassword, credentials('twice', PASSWORD), S2C.LoginResponse)).toEqual({
      success: 5,
    });
  });

  it('leaves its character in a fight when it logs out, until the operator takes it out', async () => {
    const client = await MuClient.join(realm, 'Runa', 'level=85');
    await realm.run('spawn human Korg faction=dusk', 'place Korg near Runa 1', 'as Korg /attack Runa');
    await client.ask(C2S.LogOut, { type: 1 }, S2C.LogoutResponse);
    expect(client.notices().join(' ')).toContain('until its fight is over');
    expect((await realm.run('inspect Runa')).online).toBe(true);
    await realm.run('kick Runa');
    expect((await realm.run('inspect Runa')).online).toBe(false);
  });

  it('may send unknown packets, and packets cut or joined anywhere', async () => {
    await realm.run(`account create slow ${PASSWORD}`);
    const [client, cipher] = [await MuClient.connect(realm), clientCipher()];
    const packets = [
      Buffer.from('c105ee0102', 'hex'),
      Buffer.from('c305ee0102', 'hex'),
      write(C2S.HitRequest, {}),
      write(C2S.LoginLongPassword, credentials('slow', PASSWORD)),
      write(C2S.RequestCharacterList, {}),
    ];
    for (const byte of Buffer.concat(packets.map((packet) => cipher.seal(packet)))) {
      await new Promise((resolve) => client.socket.write(Buffer.of(byte), () => setImmediate(resolve)));
    }
    expect(await client.find(S2C.CharacterList)).toMatchObject({ characters: [] });
  });

  it.each([
    ['Garbled', Buffer.from('GET / HTTP/1.1')],
    ['Stunted', clientCipher().seal(Buffer.from('c1041102', 'hex'))],
    ['Replayed', clientCipher().seal(write(C2S.Ping, {}))],
  ])('is cut off and logged out when it is %s, and nobody else is', async (name, bytes) => {
    const [client, other] = [await MuClient.join(realm, name), await MuClient.connect(realm)];
    client.socket.write(bytes);
    await client.closed;
    await expect.poll(async () => (await realm.run(`inspect ${name}`)).online).toBe(false);
    await other.ask(C2S.LogOut, { type: 2 }, S2C.LogoutResponse);
  });
});

it('announces the address in the settings, and says goodbye when the realm stops', async () => {
  const realm = await openMuRealm({ data: folderWith({ 'settings.yaml': 'mu: { address: 192.0.2.7 }' }) });
  const answer = await new MuClient(realm.muPort, PLAIN).ask(C2S.ConnectionInfoRequest, {}, S2C.ConnectionInfo);
  expect(answer.ipAddress).toBe('192.0.2.7');
  const client = await MuClient.join(realm, 'Ann');
  await Promise.all([realm.stop(), client.closed]);
  expect(client.all(S2C.LogoutResponse)).toEqual([{ type: 0 }]);
});

it('refuses a game master, also one who became it while playing', async () => {
  const data = folderWith({});
  const realm = await openMuRealm({ data });
  const [ann, bo] = [await MuClient.join(realm, 'Ann'), await MuClient.join(realm, 'Bo')];
  const database = new Sqlite(join(data, 'realm.db'));
  database.exec("update accounts set game_master = 1 where name = 'ann'").close();
  await ann.closed;
  expect(ann.notices().at(-1)).toMatch(/^A game master may not use a MU client/);
  await bo.ask(C2S.LogOut, { type: 2 }, S2C.LogoutResponse);

  const logIn = (password) => bo.ask(C2S.LoginLongPassword, credentials('ann', password), S2C.LoginResponse);
  expect([await logIn('a guess'), await logIn(PASSWORD)]).toEqual([{ success: 0 }, { success: 5 }]);
  expect(bo.notices().at(-1)).toMatch(/^A game master may not use a MU client/);
});

it('lets a game master in if the settings allow it', async () => {
  const realm = await openMuRealm({ settings: { mu: { gameMasters: true } } });
  await realm.run(`account create op ${PASSWORD} gm`, 'spawn human Boss account=op');
  const client = await MuClient.logIn(realm, 'op');
  await client.ask(C2S.SelectCharacter, { name: 'Boss' }, S2C.MessengerInitialization);
  client.say('.spawn human Made');
  await expect.poll(async () => (await realm.console('inspect Made')).ok, { timeout: 20_000 }).toBe(true);
});

it('names the port that is taken', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const { port } = other.address();
  await expect(startMuRealm({ muPort: port })).rejects.toThrow(`--mu-port: ${port} is in use by another program`);
});
