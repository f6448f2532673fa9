import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { loadPack } from '../content/pack/load-pack.ts';
import { folderWith } from '../content/pack/test-support.ts';
import { CHARACTERS_PER_ACCOUNT } from '../play/sessions/player-session.ts';
import { renderLine } from '../rules/speech.ts';
import { startRealm } from '../server/start-realm.ts';
import { FLOOD_RATE, MAX_MESSAGE_BYTES } from './play/connection.ts';
import { PASSWORD, TestClient } from './test-support.ts';

async function open(options = {}) {
  const realm = await startRealm({ data: folderWith({}), bots: 0, port: 0, ...options });
  onTestFinished(() => realm.stop());
  return realm;
}

async function run(realm, ...lines) {
  const replies = [];
  for (const line of lines) replies.push(await realm.console(line));
  expect(replies.filter(({ ok }) => !ok)).toEqual([]);
  return replies.at(-1).result;
}

const hears = (client, text) => client.find('frame', ({ events }) => events.some((event) => event.text === text));
const textsOf = (client) => client.events().flatMap((event) => (event.type === 'CHAT' ? [event.text] : []));
const isOnline = (realm, name) => async () => (await run(realm, `inspect ${name}`)).online;

describe('playing', () => {
  it('shows a newcomer the capital, and after that only what changes', async () => {
    const realm = await open();
    const ann = await TestClient.join(realm.url, 'Ann');
    const { map } = await ann.find('map');
    expect(map.id).toBe('dawn-capital');
    expect(map).not.toHaveProperty('spawns');
    const first = await ann.find('frame');
    const me = first.entities.find(({ id }) => id === first.self.id);
    expect(me).toMatchObject({ name: 'Ann', level: 1 });
    expect(first.self.bag).not.toEqual([]);

    const quiet = await ann.next('frame');
    expect(quiet).not.toHaveProperty('self');
    expect(quiet.entities.filter(({ kind }) => kind === 'npc' || kind === 'character')).toEqual([]);

    expect(await ann.ask({ type: 'command', command: { type: 'walk', x: me.x, y: me.y + 1 } })).toMatchObject({
      ok: true,
    });
    await ann.find('frame', ({ entities }) => entities.some(({ id, y }) => id === me.id && y === me.y + 1));
  });

  it('sends nothing of those who are out of sight or in another phase', async () => {
    const realm = await open();
    const ann = await TestClient.join(realm.url, 'Ann');
    await run(realm, 'place Ann proving-ground');
    await ann.find('map', ({ map }) => map.id === 'proving-ground');
    await run(realm, 'spawn human Far at=free-city', 'place Far near Ann 70', 'spawn human Ghost at=free-city');
    await run(realm, 'phase Ghost 1', 'place Ghost near Ann 2');
    const { id } = await run(realm, 'spawn human Near');
    await run(realm, 'as Far /say far', 'as Far /wave', 'as Ghost /say ghost', 'as Ghost /wave', 'as Near /wave');
    await run(realm, 'as Far /whisper Near secret', 'as Near /whisper Ann psst', 'as Near /say near');
    await hears(ann, 'near');

    const frames = ann.all('frame');
    const seen = frames.flatMap(({ entities }) => entities.filter(({ kind }) => kind === 'character'));
    expect(new Set(seen.map(({ name }) => name))).toEqual(new Set(['Ann', 'Near']));
    expect(textsOf(ann)).toEqual(['psst', 'near']);
    expect(frames.flatMap(({ cues }) => cues)).toEqual([{ type: 'emote', source: id, target: null, emote: 'wave' }]);

    await run(realm, 'logout Near');
    await ann.find('frame', ({ gone }) => gone.includes(id));
  });

  it("keeps a faction's channel from the other faction", async () => {
    const realm = await open();
    const ann = await TestClient.join(realm.url, 'Ann', 'dawn');
    const bo = await TestClient.join(realm.url, 'Bo', 'dusk');
    await ann.type('/faction ours');
    await ann.type('/world <b>all</b>');
    await Promise.all([hears(ann, '<b>all</b>'), hears(bo, '<b>all</b>')]);
    expect(textsOf(ann)).toEqual(['ours', '<b>all</b>']);
    expect(textsOf(bo)).toEqual(['<b>all</b>']);
  });

  it("renders a bot's answer in the question's language, even with all small talk filtered out", async () => {
    const realm = await open({ data: folderWith({ 'settings.yaml': 'bots: { smallTalkPerMinute: 0 }' }) });
    const ann = await TestClient.join(realm.url, 'Ann');
    await run(realm, 'spawn bot Bo intent=rest');
    expect(await ann.type('/whisper Bo guten Tag')).toMatchObject({ ok: true });
    const { events } = await ann.find('frame', ({ events }) =>
      events.some(({ actor, line }) => actor === 'Bo' && line),
    );
    const answer = events.find(({ line }) => line);
    const pack = loadPack();
    expect(answer.text).toBe(renderLine(pack, 'de', answer.line));
    expect(answer.text).not.toBe(renderLine(pack, 'en', answer.line));
  });

  it('lets only a game master use the console', async () => {
    const realm = await open();
    const ann = await TestClient.join(realm.url, 'Ann');
    expect(await ann.type('.give Ann bread 5')).toMatchObject({ ok: false, error: 'not-a-game-master' });
    expect(await ann.type('...well')).toMatchObject({ ok: true });
    await hears(ann, '...well');
    expect(textsOf(ann)).toEqual(['...well']);

    const { id } = await run(realm, 'account create Boss x gm', 'spawn human Boss account=boss');
    const boss = await TestClient.connect(realm.url);
    await boss.ask({ type: 'login', account: 'BOSS', password: 'x' });
    await boss.ask({ type: 'enter', character: id });
    expect((await boss.type('.inspect Ann')).text).toContain('name: Ann');
    expect(await boss.type('.wait 1s')).toMatchObject({ ok: false, error: 'script-only' });
    expect((await boss.type('/help walk')).text).toContain('/walk X Y');
  });
});

describe('coming and going', () => {
  it('hands a character over to a second connection, and logs it out when that one goes', async () => {
    const realm = await open();
    const first = await TestClient.join(realm.url, 'Ann');
    const { token, characters } = first.all('account').at(-1);
    const second = await TestClient.connect(realm.url);
    await second.ask({ type: 'resume', token });
    await second.ask({ type: 'enter', character: characters[0].id });
    expect(await first.find('left')).toMatchObject({ reason: 'replaced' });
    expect(await first.type('hello')).toMatchObject({ ok: false, error: 'not-playing' });

    first.socket.close();
    await first.closed;
    for (const text of ['still', 'here']) expect(await second.type(text)).toMatchObject({ ok: true });
    second.socket.close();
    await expect.poll(isOnline(realm, 'Ann'), { timeout: 20_000 }).toBe(false);
  });

  it('takes messages in order, without waiting for replies', async () => {
    const realm = await open();
    const ann = await TestClient.join(realm.url, 'Ann');
    const character = ann.all('account').at(-1).characters[0].id;
    const replies = await Promise.all([
      ann.ask({ type: 'leave' }),
      ann.ask({ type: 'enter', character }),
      ann.type('back'),
    ]);
    expect(replies.map(({ ok }) => ok)).toEqual([true, true, true]);
    await hears(ann, 'back');
  });

  it('tells a player whom the operator logs out', async () => {
    const realm = await open();
    const ann = await TestClient.join(realm.url, 'Ann');
    await run(realm, 'logout Ann');
    expect(await ann.find('left')).toMatchObject({ reason: 'logged-out' });
  });

  it('keeps tokens and characters over a restart, and stores no secret as it is', async () => {
    const data = folderWith({});
    const before = await open({ data });
    const ann = await TestClient.join(before.url, 'Ann');
    const { token, characters } = ann.all('account').at(-1);
    await run(before, 'give Ann jewel-of-guardian 3', 'place Ann free-city');
    await before.stop();
    expect(await ann.find('left')).toMatchObject({ reason: 'shutdown' });
    expect(await ann.closed).toBe(1001);
    const stored = readdirSync(data, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => readFileSync(join(data, name), 'latin1'))
      .join();
    expect(stored).toContain('scrypt$');
    for (const secret of [PASSWORD, token]) expect(stored).not.toContain(secret);

    const after = await open({ data });
    const again = await TestClient.connect(after.url);
    expect(await again.ask({ type: 'resume', token })).toMatchObject({ ok: true });
    await again.ask({ type: 'enter', character: characters[0].id });
    expect((await again.find('map')).map.id).toBe('free-city');
    expect((await again.find('frame')).self.bag).toContainEqual({ item: 'jewel-of-guardian', count: 3 });
  });

  it("keeps strangers from another's account and characters", async () => {
    const realm = await open();
    await TestClient.join(realm.url, 'Ann');
    const { id } = await run(realm, 'spawn human Heir account=heir', 'inspect Ann');
    const bo = await TestClient.connect(realm.url);
    const errorOf = async (message) => (await bo.ask(message)).error;
    expect(await errorOf({ type: 'enter', character: id })).toBe('not-logged-in');
    expect(await errorOf({ type: 'login', account: 'Ann', password: 'wrong' })).toBe('wrong-password');
    expect(await errorOf({ type: 'resume', token: 'made-up' })).toBe('bad-token');
    expect(await errorOf({ type: 'register', account: 'ANN', password: PASSWORD })).toBe('account-taken');
    expect(await errorOf({ type: 'register', account: 'heir', password: PASSWORD })).toBe('account-taken');
    expect(await errorOf({ type: 'register', account: 'B o', password: PASSWORD })).toBe('bad-account-name');
    expect(await errorOf({ type: 'register', account: 'Bo', password: '12345' })).toBe('short-password');
    expect(await errorOf({ type: 'register', account: 'Bo', password: '123456' })).toBeUndefined();
    expect(await errorOf({ type: 'enter', character: id })).toBe('unknown-character');
    expect(await errorOf({ type: 'create', name: 'ann', faction: 'dawn', class: 'mage', profession: '' })).toBe(
      'name-taken',
    );
  });

  it('limits the characters of an account', async () => {
    const realm = await open();
    const ann = await TestClient.join(realm.url, 'Ann');
    for (let n = 2; n < CHARACTERS_PER_ACCOUNT; n++) await run(realm, `spawn human Ann${n} account=Ann`);
    const create = (name) => ann.ask({ type: 'create', name, faction: 'dawn', class: 'mage', profession: '' });
    expect(await create('Last')).toMatchObject({ ok: true });
    expect(await create('Extra')).toMatchObject({ ok: false, error: 'too-many-characters' });
  });
});

describe('bad messages', () => {
  it('get a reply that names field and cause, and the player plays on', async () => {
    const realm = await open();
    const ann = await TestClient.join(realm.url, 'Ann');
    const causeOf = async (message) => (await ann.ask(message)).message;
    const stockLine = { key: 'talk.square', variant: 0, values: {} };
    expect(await causeOf({ type: 'fly' })).toMatch(/^type: must be one of/);
    expect(await causeOf({ type: 'leave', now: true })).toBe('now: is not a known field');
    expect(await causeOf({ type: 'command', command: { type: 'walk', x: 'left', y: 1 } })).toBe(
      'command.x: must be a number',
    );
    expect(
      await causeOf({ type: 'command', command: { type: 'chat', channel: 'say', to: null, say: stockLine } }),
    ).toMatch(/^command\.say: must be text/);
    expect(await causeOf({ type: 'typed', text: '/walk 3' })).toBe('Y: is missing. Usage: /walk X Y');

    for (const frame of ['{}', Buffer.alloc(0), Buffer.from([0x92, 1]), Buffer.from([1, 2]), Buffer.from([0xc0])]) {
      ann.socket.send(frame);
      expect(await ann.next('reply')).toMatchObject({ request: null, ok: false, error: 'bad-message' });
    }
    expect(await ann.type('fine')).toMatchObject({ ok: true });
  });

  it('close only their own socket when they are too large or far too many', async () => {
    const realm = await open();
    const ann = await TestClient.join(realm.url, 'Ann');
    const large = await TestClient.connect(realm.url);
    large.socket.send(Buffer.alloc(MAX_MESSAGE_BYTES + 1));
    expect(await large.closed).toBe(1009);

    const hasty = await TestClient.connect(realm.url);
    const replies = await Promise.all(
      Array.from({ length: 200 }, () => hasty.ask({ type: 'language', language: 'de' })),
    );
    expect(replies[0].ok).toBe(true);
    expect(replies.map(({ error }) => error)).toContain('too-fast');
    for (let n = 0; n < FLOOD_RATE.burst * 3; n++) hasty.socket.send(Buffer.from([1]));
    expect(await hasty.closed).toBe(1008);
    expect(await ann.type('fine')).toMatchObject({ ok: true });
  });

  it('count toward limits on passwords and sockets that a new socket does not reset', async () => {
    const limits = 'limits: { connections: 4, connectionsPerAddress: 3, passwordBurst: 2, passwordsPerMinute: 1 }';
    const realm = await open({ data: folderWith({ 'settings.yaml': limits }) });
    const errors = [];
    for (let n = 0; n < 3; n++) {
      const client = await TestClient.connect(realm.url);
      errors.push((await client.ask({ type: 'login', account: `no${n}`, password: 'no' })).error);
    }
    expect(errors).toEqual(['wrong-password', 'wrong-password', 'too-fast']);
    await expect(TestClient.connect(realm.url)).rejects.toThrow('1008');
    await TestClient.connect(realm.url, { 'x-forwarded-for': '192.0.2.1' });
    await expect(TestClient.connect(realm.url, { 'x-forwarded-for': '192.0.2.2' })).rejects.toThrow('1008');
  });
});

describe('the HTTP server', () => {
  it('lets in pages of its own origin and of the named ones only', async () => {
    const realm = await open({ origin: ['https://play.example.org/'] });
    await TestClient.connect(realm.url, { origin: realm.url });
    await TestClient.connect(realm.url, { origin: 'https://play.example.org' });
    for (const origin of ['https://other.example.org', 'http://127.0.0.1:1', 'null']) {
      await expect(TestClient.connect(realm.url, { origin })).rejects.toThrow('403');
    }
  });

  it('reports health and metrics, and takes no console line', async () => {
    const realm = await open({ bots: 5 });
    await TestClient.join(realm.url, 'Ann');
    expect(await (await fetch(`${realm.url}/healthz`)).json()).toMatchObject({ ok: true });
    const metrics = await (await fetch(`${realm.url}/metrics`)).text();
    expect(metrics).toContain('\nmuster_players 1\n');
    const bots = [...metrics.matchAll(/^muster_bots\{.*\} (\d+)$/gm)].map(([, count]) => Number(count));
    expect(bots.reduce((sum, count) => sum + count)).toBe(5);

    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`${realm.url}/console`, { method: 'POST', headers, body: '{"line":"kill Ann"}' });
    expect(response.status).toBe(404);
    expect(await run(realm, 'inspect Ann')).toMatchObject({ alive: true });
  });
});
