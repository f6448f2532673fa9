// FUZZ_INPUTS and FUZZ_SEED make a longer or another run. A seed fixes the inputs, but not the ticks that they meet.
import { expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { LINE_KINDS } from '../../console/parse.ts';
import { loadPack } from '../../content/pack/load-pack.ts';
import { folderWith } from '../../content/pack/test-support.ts';
import { playerCommandSchema } from '../../features/schemas.ts';
import { typedCommandHelp } from '../../game/typed-commands.ts';
import { createRandom, fraction } from '../../kernel/random.ts';
import { clientMessageSchemaWith } from '../../protocol/wire/client-messages.ts';
import { encode } from '../../web/play/messages.ts';
import { PASSWORD, TestClient } from '../../web/test-support.ts';
import { askRealm } from '../console-socket/ask-realm.ts';
import { startRealm } from '../start-realm.ts';

const INPUTS = Number(process.env.FUZZ_INPUTS ?? 400);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const PATIENCE = { timeout: 60_000 + INPUTS * 20 };
/** Within what a socket may send at once. */
const BATCH = 50;
const PLACES = ['free-city/market', 'free-city/market', 'larkmead', 'castle'];
const NAMES = PLACES.map((_, index) => `P${index}`);

const content = loadPack();
const idsOf = (...tables) => tables.flatMap((table) => [...content[table].keys()]);
const IDS = idsOf('items', 'abilities', 'recipes', 'professions', 'links', 'maps', 'classes', 'factions');
const ODD_WORDS = [
  ...['', ' ', '"', '\\', '#', '=', '/', '.', '\0', '\n', '\ud800', '\u{1f600}', '%s', '{name}', '<b>', "';--"],
  ...['__proto__', 'constructor', 'toString', 'NaN', '1e309', '-0', '0.5', '-1', '9'.repeat(400), '"a '.repeat(99)],
];
const ODD_VALUES = [null, undefined, true, -1, 0.5, 2 ** 53, Number.NaN, Infinity, 2n ** 63n, [], {}, new Date(0)];
const TYPED_USAGES = typedCommandHelp(null).match(/^\/.*/gm);

function dice(stream) {
  const random = createRandom(SEED, stream);
  const below = (limit) => Math.floor(fraction(random) * limit);
  const oneOf = (choices) => choices[below(choices.length)];
  const word = () => oneOf(oneOf([NAMES, IDS, ODD_WORDS, ['Fuzzers', 'hello']]));
  const number = () => oneOf([below(4), below(8), below(60), below(300)]);

  /** Mostly what the schema asks for, so that it gets past the first check. */
  function valueFor(schema, seen, key = '') {
    if (below(40) === 0) return oneOf(oneOf([ODD_VALUES, ODD_WORDS]));
    const choices = schema.oneOf ?? schema.anyOf;
    if (choices) return valueFor(oneOf(choices), seen, key);
    if (schema.const ?? schema.enum) return schema.const ?? oneOf(schema.enum);
    if (schema.type === 'array') return Array.from({ length: below(3) }, () => valueFor(schema.items, seen));
    if (schema.type === 'string') return /^(name|to)$/.test(key) && below(4) ? oneOf(NAMES) : word();
    if (schema.type === 'integer') return /^(target|vendor|node|beside)$/.test(key) ? oneOf(seen) : number();
    if (schema.type !== 'object') return { boolean: below(2) === 0, number: below(11) / 10, null: null }[schema.type];
    const fields = Object.entries(schema.properties ?? {}).filter(
      ([name]) => schema.required.includes(name) || below(2),
    );
    return Object.fromEntries(fields.map(([name, field]) => [name, valueFor(field, seen, name)]));
  }

  const FILLERS = [
    [/^(WHO|NAME|MASTER|ACCOUNT)$/, () => oneOf([...NAMES, `${1 + below(16)}`, `New${below(20)}`])],
    [/^(N|X|Y|COUNT|YARDS|AMOUNT|SECONDS|PLAYERS|ZEN)$/, () => number() % 61],
    [/^(PLACE|MAP|CAPITAL)$/, () => oneOf(idsOf('maps'))],
    [/^ITEM$/, () => oneOf(idsOf('items'))],
    [/^GUILD$/, () => oneOf(['Fuzzers', 'Others'])],
    [/^DURATION$/, () => oneOf(['1s', '0s', '365d', '366d'])],
    [/INTENT$/, () => oneOf(['rest', 'adventure', 'instance', 'raid', 'social', 'profession'])],
    [/^STATE$/, () => oneOf(['Idle1', 'RegisterGuild', 'Ready', 'Start', 'End'])],
    [/^SIDE$/, () => oneOf(['defense', 'attack1'])],
    [/^\/COMMAND$/, () => lineFor(oneOf(TYPED_USAGES))],
    [
      /^key=value/,
      () => `${oneOf(['class', 'at', 'level', 'faction', 'account', 'intent'])}=${oneOf([word, number])()}`,
    ],
    [/^[A-Z]/, word],
  ];

  /** Fills a usage in, with a slip now and then. */
  function lineFor(usage) {
    const [start, ...forms] = usage.split(' | ');
    const form = forms.length > 0 && below(3) ? `${start.replace(/\S+$/, '')}${oneOf(forms)}` : start;
    const words = form.split(' ').flatMap((part) => {
      if (part.startsWith('[') && below(2)) return [];
      if (below(20) === 0) return Array.from({ length: below(3) }, () => oneOf(ODD_WORDS));
      const choice = oneOf(part.replace(/[[\]]/g, '').split('|'));
      return FILLERS.find(([pattern]) => pattern.test(choice))?.[1]() ?? choice;
    });
    return words.join(' ');
  }

  return { below, oneOf, valueFor, lineFor };
}

async function open() {
  const data = folderWith({ 'settings.yaml': 'limits: { passwordBurst: 2, passwordsPerMinute: 6 }' });
  const realm = await startRealm({ data, bots: 8, seed: SEED, port: 0 });
  onTestFinished(() => realm.stop());
  await realm.console('speed 10');
  const spawn = (name, index) =>
    realm.console(`spawn human ${name} account=p level=70 zen=9000000 at=${PLACES[index]}`);
  const ids = (await Promise.all(NAMES.map(spawn))).map(({ result }) => result.id);
  for (const line of ['guild create Fuzzers P3', 'siege owner Fuzzers']) await realm.console(line);
  return { realm, data, ids };
}

it(`answers ${INPUTS} random socket messages from seed ${SEED}`, PATIENCE, async () => {
  const { realm, ids } = await open();
  await realm.console(`account create p "${PASSWORD}"`);
  const first = await TestClient.connect(realm.url);
  await first.ask({ type: 'login', account: 'p', password: PASSWORD });
  const { token } = await first.find('account');
  const commands = z.toJSONSchema(playerCommandSchema);
  // Logging out would end the token that all the players share.
  const messages = {
    oneOf: z
      .toJSONSchema(clientMessageSchemaWith(playerCommandSchema))
      .oneOf.filter((it) => it.properties.type.const !== 'logout'),
  };
  const outcomes = new Set();

  const play = async (character) => {
    const { below, oneOf, valueFor, lineFor } = dice(`player ${character}`);
    const frameOf = (request, seen) => {
      const fate = below(20);
      if (fate === 0) return Buffer.from(Array.from({ length: below(30) }, () => below(256)));
      if (fate === 1) return encode(valueFor(messages, seen));
      if (fate < 7) return encode({ type: 'typed', request, text: lineFor(oneOf(TYPED_USAGES)) });
      const frame = encode({ type: 'command', request, command: valueFor(commands, seen) });
      if (fate === 7) frame[below(frame.length)] = below(256);
      return fate === 8 ? frame.subarray(0, below(frame.length)) : frame;
    };
    for (let sent = 0; sent < INPUTS / ids.length; sent += BATCH) {
      const client = await TestClient.connect(realm.url);
      await client.ask({ type: 'resume', token });
      expect(await client.ask({ type: 'enter', character })).toMatchObject({ ok: true });
      const answers = () =>
        client.all('reply').filter(({ request, error }) => request !== null || error === 'bad-message');
      // Another player's random `enter` may take the character before its first frame.
      const sight = await Promise.race([client.find('frame'), client.find('left')]);
      const seen = [...ids, ...(sight.entities ?? []).map(({ id }) => id)];
      const frames = Array.from({ length: BATCH }, (_, index) => frameOf(1000 + index, seen));
      for (const frame of frames) client.socket.send(frame);
      await client.find('reply', () => answers().length === 2 + BATCH);

      const failed = answers().filter(({ error }) => error === 'server-error' || error === 'stopped');
      expect(failed.map(({ request }) => frames[request - 1000]?.toString('latin1'))).toEqual([]);
      // That is what becomes of a player whose view cannot be made.
      expect(client.all('left').filter(({ reason }) => reason === 'logged-out')).toEqual([]);
      for (const { error } of answers()) outcomes.add(error);
      client.socket.terminate();
    }
  };
  await Promise.all(ids.map(play));

  expect(await realm.console('spawn human Last')).toMatchObject({ ok: true });
  // Otherwise the test would pass even if every input were refused.
  expect(outcomes.size).toBeGreaterThan(15);
});

it(`answers ${INPUTS} random console lines from seed ${SEED}`, PATIENCE, async () => {
  const { realm, data } = await open();
  const { below, oneOf, lineFor } = dice('console');
  const isCostly = (keywords) => /^(account|bots|save)/.test(keywords);
  const nextLine = () => {
    const { keywords, usage } = below(4) ? oneOf(LINE_KINDS) : { usage: 'as WHO /COMMAND' };
    return isCostly(keywords) && below(20) ? nextLine() : lineFor(usage);
  };
  const outcomes = new Set();
  for (let sent = 0; sent < INPUTS; sent += BATCH) {
    const lines = [...Array.from({ length: BATCH }, nextLine), 'speed 50', ...NAMES.map((name) => `login ${name}`)];
    const replies = await Promise.all(lines.map((line) => askRealm(data, line)));
    expect(replies.filter(({ error }) => error === 'server-error' || error === 'stopped')).toEqual([]);
    for (const { error } of replies) outcomes.add(error);
  }

  expect(await askRealm(data, 'x'.repeat(4001))).toMatchObject({ message: 'The line is longer than 4000 characters' });
  expect(await askRealm(data, 'help #'.padEnd(4000, 'x'))).toMatchObject({ ok: true });
  expect(await realm.console('spawn human Last')).toMatchObject({ ok: true });
  expect(outcomes.size).toBeGreaterThan(15);
});
