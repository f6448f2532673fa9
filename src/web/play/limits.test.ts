import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../../content/pack/test-support.ts';
import { TINY_PACK } from '../../content/pack/tiny-test-support.ts';
import { MAX_CHAT_LENGTH } from '../../protocol/fields.ts';
import { startRealm } from '../../server/start-realm.ts';
import { TestClient } from '../test-support.ts';
import { FLOOD_RATE } from './connection.ts';
import { DEEPEST_MESSAGE, faultOfFrame } from './frame-shape.ts';
import { encode } from './messages.ts';

const nested = (depth) => Buffer.concat([Buffer.alloc(depth, 0x91), Buffer.of(1)]);

it('lets every plain value be decoded', () => {
  const values = [
    null,
    undefined,
    true,
    1,
    -1,
    200,
    -200,
    7e4,
    -7e4,
    0.5,
    2n ** 40n,
    'é',
    'a'.repeat(40),
    'a'.repeat(300),
  ];
  expect(faultOfFrame(encode({ values, list: Array(20).fill({}) }))).toBeNull();
  expect(faultOfFrame(nested(DEEPEST_MESSAGE))).toBeNull();
});

it.each([
  ['a level too many', nested(DEEPEST_MESSAGE + 1), /nested at most 8/],
  ['a list of four billion', Buffer.from('ddffffffff01', 'hex'), /exactly one/],
  ['a map of four billion', Buffer.from('dfffffffff0101', 'hex'), /exactly one/],
  ['a text of four gigabytes', Buffer.from('dbffffffff61', 'hex'), /exactly one/],
  ['half a length', Buffer.from('dc00', 'hex'), /exactly one/],
  ['a regular expression', Buffer.from('d4780092a161a0', 'hex'), /extension/],
])('does not decode %s', (_, frame, fault) => {
  expect(faultOfFrame(frame)).toMatch(fault);
});

it('refuses long chat, and drops a client that stops reading or floods it with pings', async () => {
  // Each entry brings this large map again, so the network's own buffers are soon full.
  const yard = TINY_PACK['maps/yard.yaml'].replace('[40, 40]', '[256, 256]');
  const pack = folderWith({ ...TINY_PACK, 'maps/yard.yaml': yard });
  const realm = await startRealm({ data: folderWith({}), pack, bots: 0, port: 0 });
  onTestFinished(() => realm.stop());
  await realm.console('speed 50');
  const ann = await TestClient.join(realm.url, 'Ann', 'north', 'monk');
  expect((await ann.type('a'.repeat(MAX_CHAT_LENGTH))).ok).toBe(true);
  expect(await ann.type('a'.repeat(MAX_CHAT_LENGTH + 1))).toMatchObject({ message: expect.stringContaining('240') });

  const pinger = await TestClient.connect(realm.url);
  pinger.socket.on('error', () => undefined);
  for (let n = 0; n < FLOOD_RATE.burst * 2; n++) pinger.socket.ping();
  expect(await pinger.closed).toBe(1006);

  const character = ann.all('account').at(-1).characters[0].id;
  const isConnected = async () => (await (await fetch(`${realm.url}/metrics`)).text()).includes('connections 1\n');
  const tick = async () => (await (await fetch(`${realm.url}/healthz`)).json()).tick;
  ann.socket.on('error', () => undefined).pause();
  for (let request = 0; request < 500 && (await isConnected()); request++) {
    ann.socket.send(encode({ type: 'enter', request, character }));
    // An entry that is followed at once by the next is never shown, and so brings no map.
    for (const shownBy = (await tick()) + 6; (await tick()) < shownBy; ) await sleep(25);
  }
  expect(await isConnected()).toBe(false);
  expect((await realm.console('inspect Ann')).result.online).toBe(false);
});
