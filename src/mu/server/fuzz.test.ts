// MU_FUZZ_INPUTS and MU_FUZZ_SEED make a longer or another run.

import { Duplex } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { loadPack } from '../../content/pack/load-pack.ts';
import { defaultSettings } from '../../content/settings.ts';
import { Engine } from '../../game/engine.ts';
import { createRandom, fraction } from '../../kernel/random.ts';
import { SessionManager } from '../../play/sessions/session-manager.ts';
import { Driver } from '../../server/runtime/driver.ts';
import { DEFAULT_CLOCK } from '../../sim/engine/api.ts';
import { serveGame } from '../session/session.ts';
import { credentials, DIALECTS } from '../test-support.ts';
import { clientCipher, serverCipher } from '../wire/ciphers.ts';
import { Framer, stampLength } from '../wire/framing.ts';
import { write } from '../wire/layout.ts';
import { C2S } from '../wire/packets.ts';
import { MuConnection } from './connection.ts';

const INPUTS = Number(process.env.MU_FUZZ_INPUTS ?? 6000);
const SEED = Number(process.env.MU_FUZZ_SEED ?? 1);
const PLAYERS = 8;
/** A reader that is this many ticks behind hangs. */
const PATIENCE_TICKS = 300;

const random = createRandom(SEED, 'fuzz');
const below = (limit) => Math.floor(fraction(random) * limit);
const oneOf = (choices) => choices[below(choices.length)];
const noise = (length) => Buffer.from(Array.from({ length }, () => below(256)));
const WORDS = [
  'P0',
  'P1',
  'P2',
  'Fuzzers',
  'hello',
  '~hi',
  '@all',
  '/accept',
  '/lever',
  '/invite P1',
  '/walk 999 x',
  '.help',
  '\u{1f600}',
  '',
];

/** Mostly values that mean something, so that handlers get past their first check. */
function valuesFor({ fields }, { x, y }) {
  const entries = Object.entries(fields).map(([name, field]) => {
    const kind = typeof field.read(Buffer.alloc(64), 0);
    if (kind === 'boolean') return [name, below(2) === 0];
    if (kind === 'string') return [name, below(5) ? oneOf(WORDS) : noise(below(200)).toString('latin1').slice(0, 80)];
    if (kind === 'object') return [name, noise(below(33))];
    if (below(10) === 0) return [name, below(2 ** (1 + below(32)))];
    if (/X$/.test(name)) return [name, x];
    if (/Y$/.test(name)) return [name, y];
    if (/Id$/.test(name)) return [name, oneOf([below(4), 0x200 + below(40)])];
    return [name, oneOf([0, 1, below(4), below(20), 120 + below(30), 277, 283])];
  });
  return Object.fromEntries(entries);
}

function nextInput({ cipher, dialect }, at) {
  const layout = dialect.layoutOf(oneOf(Object.values(C2S).filter((it) => it !== C2S.LogOut || below(20) === 0)));
  const packet = write(layout, valuesFor(layout, at));
  const fate = below(400);
  if (fate === 0) return noise(1 + below(40));
  if (fate < 4) return cipher.seal(stampLength(packet.subarray(0, 3 + below(packet.length - 2))));
  if (fate < 40) return cipher.seal(stampLength(Buffer.concat([Buffer.of(0xc1, 0), noise(1), noise(70)])));
  const sealed = cipher.seal(packet);
  if (fate < 42) sealed[below(sealed.length)] ^= 1 << below(8);
  return sealed;
}

it(`outlasts ${INPUTS} random inputs from seed ${SEED}`, { timeout: 60_000 + INPUTS * 5 }, async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const content = loadPack();
  const genesis = { seed: SEED, clock: DEFAULT_CLOCK, bots: 0, catalog: content.catalog };
  const realm = new Driver(Engine.create({ content, settings: defaultSettings() }, genesis));
  const [errors, reasons, codesHeard] = [[], new Set(), new Map(DIALECTS.map((dialect) => [dialect, new Set()]))];
  const log = {
    error: ({ err }) => errors.push(err),
    warn: ({ reason }) => reasons.add(reason.replace(/\w*\d\w*/g, 'N')),
  };
  // Hashing passwords would take all of the time.
  const accounts = { verify: async ({ account }) => ({ account, gameMaster: false }), refuseIfUnder() {} };
  const sessionManager = new SessionManager({ realm, accounts, log, tempo: { paused: false } });
  const tick = () => {
    sessionManager.show(realm.step());
    vi.advanceTimersByTime(1000);
    return setImmediate();
  };

  const { engine } = realm;
  const posts = [content.siege.fittings.lever.posts[4].at, content.siege.fittings.steward.posts[0].at];
  const places = ['free-city/market', 'larkmead', 'castle', 'castle'];
  const stage = (index) => {
    const [name, place] = [`P${index}`, places[index % places.length]];
    const sheet = { name, account: name, faction: 'dawn', class: oneOf([...content.classes.keys()]), profession: null };
    engine.submit({ type: 'create', bot: null, sheet: { ...sheet, level: 70, zen: 1e9, place, starterKit: true } });
    sessionManager.show(realm.step());
    const who = engine.find(name).id;
    if (place === 'castle')
      engine.submit({ type: 'stage', who, staging: { type: 'place', map: place, ...oneOf(posts) } });
    return who;
  };
  const ids = Array.from({ length: PLAYERS }, (_, index) => stage(index));
  engine.submit({ type: 'guild', staging: { type: 'create', guild: 'Fuzzers', master: ids[2] } });
  engine.submit({ type: 'siege', staging: { type: 'owner', guild: 'Fuzzers' } });

  const served = new Set();
  const connect = (index) => {
    const dialect = oneOf(DIALECTS);
    const [cipher, framer, name] = [clientCipher(), new Framer(), `P${index}`];
    const hear = (chunk, _, done) => {
      for (const packet of framer.take(chunk)) codesHeard.get(dialect).add(cipher.open(packet)[packet[0] % 2 ? 2 : 3]);
      done();
    };
    const socket = new Duplex({ read() {}, write: hear });
    if (!engine.find(name)) stage(index);
    const serving = serveGame(new MuConnection(socket, name, serverCipher(), log), sessionManager, content.mu);
    served.add(serving);
    serving.then(() => served.delete(serving));
    socket.push(cipher.seal(write(C2S.LoginLongPassword, credentials(name, '', dialect))));
    if (below(8)) socket.push(cipher.seal(write(C2S.SelectCharacter, { name })));
    return { socket, cipher, dialect, behind: 0, name };
  };

  const clients = [];
  for (let sent = 0; sent < INPUTS; await tick()) {
    for (let index = 0; index < PLAYERS; index++) {
      if (!clients[index]?.socket.writable) clients[index] = connect(index);
      const client = clients[index];
      client.behind = client.socket.readableLength > 0 ? client.behind + 1 : 0;
      if (client.behind > PATIENCE_TICKS) expect.fail(`${client.name} is not read any more, after ${sent} inputs`);
      if (client.behind > 0) continue;
      const at = engine.inspect(engine.find(client.name)?.id ?? 0) ?? { x: 0, y: 0 };
      const bytes = Buffer.concat(Array.from({ length: 10 }, () => nextInput(client, at)));
      const cut = below(bytes.length);
      for (const part of [bytes.subarray(0, cut), bytes.subarray(cut)]) client.socket.push(part);
      sent += 10;
    }
    if (errors.length > 0) throw errors[0];
  }

  for (const { socket } of clients) socket.push(null);
  for (let waited = 0; served.size > 0 && waited < PATIENCE_TICKS; waited++) await tick();
  expect({ errors, open: served.size, players: sessionManager.players }).toEqual({ errors: [], open: 0, players: 0 });
  expect(engine.violations()).toEqual([]);
  // Otherwise the test would pass even if every input were refused.
  for (const codes of codesHeard.values()) expect(codes.size).toBeGreaterThan(20);
  expect(reasons.size).toBeGreaterThan(2);
  await sessionManager.close();
});
