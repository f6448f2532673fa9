import fc from 'fast-check';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../../content/pack/test-support.ts';
import { PACK } from '../../game/test-support.ts';
import { createRandom, pick } from '../../kernel/random.ts';
import { isOpen } from '../../nav/grid.ts';
import { createRealm } from '../headless/headless-realm.ts';
import { AgentEnv, createEnv, type Env } from './env.ts';
import { answerLine } from './json-lines.ts';

const HOLLOW = 'larkmead/dewy-hollow';
const meIn = ({ view }) => view.entities.find(({ id }) => id === view.self.id);
let env: Env;
beforeAll(async () => {
  env = await createEnv({ bots: 0 });
  return () => env.close();
});

describe('an environment', () => {
  it('has all its agents act in one tick, and gives the same result whatever order they are named in', async () => {
    const run = async (seed, names) => {
      await env.reset({
        seed,
        agents: [
          { name: 'Ann', at: HOLLOW },
          { name: 'Bo', class: 'mage', level: 10, at: HOLLOW },
        ],
      });
      const actions = Object.fromEntries(names.map((name) => [name, { type: 'emote', emote: 'wave', target: null }]));
      return env.step({ actions, hash: true });
    };
    const first = await run(1, ['Ann', 'Bo']);
    expect(first).toMatchObject({ t: 0.1, agents: { Ann: { reply: { ok: true } }, Bo: { reply: { ok: true } } } });
    expect(first.agents.Bo.events.map(({ type, actor }) => `${type} ${actor}`)).toEqual(['EMOTE Ann', 'EMOTE Bo']);
    expect(await run(1, ['bo', 'ANN'])).toEqual(first);
    expect((await run(2, ['Ann', 'Bo'])).hash).not.toBe(first.hash);
    expect(env.step()).not.toHaveProperty('hash');
  });

  it('tells an agent only what a player would see and hear', async () => {
    await env.reset({
      agents: [
        { name: 'Ann', at: HOLLOW },
        { name: 'Bo', at: HOLLOW },
        { name: 'Cy', at: 'dawn-capital' },
      ],
    });
    const say = (channel, to, text) => ({ type: 'chat', channel, to, say: text });
    const { agents } = env.step({
      ticks: 5,
      actions: { Ann: say('say', null, 'Near'), Bo: say('whisper', 'Cy', 'Far') },
    });
    const heard = ({ events }) => events.flatMap(({ type, text }) => (type === 'CHAT' ? text : []));
    expect([agents.Ann, agents.Bo, agents.Cy].map(heard)).toEqual([['Near'], ['Near', 'Far'], ['Far']]);
    expect(agents.Cy.view.entities.filter(({ kind }) => kind === 'character')).toHaveLength(1);
  });

  it('shows terrain, abilities and quests', async () => {
    const { x, y } = PACK.quests.get('dew-left-lying').giverAt;
    await env.reset({ agents: [{ name: 'Ann', class: 'mage', level: 1, at: 'larkmead/barleycross' }] });
    const { Ann } = env.step({ ticks: 100, actions: { Ann: { type: 'walk', x, y } } }).agents;
    const map = PACK.maps.get('larkmead');
    const { terrain, abilities } = Ann.view;
    const wrong = terrain.rows.flatMap((row, dy) =>
      [...row].filter((tile, dx) => (tile !== '#') !== isOpen(map, terrain.x + dx, terrain.y + dy)),
    );
    expect([terrain.rows.length, terrain.x + 12, wrong, new Set(terrain.rows.join('')).has('#')]).toEqual([
      25,
      meIn(Ann).x,
      [],
      true,
    ]);
    expect(abilities[0]).toMatchObject({ target: 'enemy', readyAt: 0 });
    const accept = Ann.actions.find(({ type }) => type === 'quest-accept');
    expect(env.step({ actions: { Ann: accept } }).agents.Ann.view.quests).toMatchObject([
      { id: 'dew-left-lying', task: 'Slay: Dew Slime', done: 0, needed: 6, next: { map: 'larkmead' } },
    ]);
  });

  it('lists only actions that are accepted, and every attack, cast, use and loot that would be', async () => {
    const taken = new Set();
    const casting = fc.record({
      class: fc.constantFrom(...PACK.classes.keys()),
      level: fc.constantFrom(1, 4, 40),
      profession: fc.constantFrom(...PACK.professions.keys()),
      at: fc.constantFrom(HOLLOW, 'larkmead/barleycross', 'proving-ground'),
    });
    const property = fc.asyncProperty(fc.nat(), casting, async (seed, keys) => {
      const random = createRandom(seed, 'choices');
      let { Ann } = (
        await env.reset({
          seed,
          agents: [
            { name: 'Ann', ...keys },
            { name: 'Bo', at: keys.at },
          ],
        })
      ).agents;
      for (let step = 0; step < 50; step++) {
        for (const action of Ann.actions)
          expect(env.check('Ann', action), JSON.stringify(action)).toEqual({ ok: true });
        const listed = new Set(Ann.actions.map((action) => JSON.stringify(action)));
        const aimed = Ann.view.abilities.filter(({ target }) => ['enemy', 'ally', 'fallen'].includes(target));
        const unlisted = Ann.view.entities
          .flatMap(({ id: target }) => [
            { type: 'attack', target },
            { type: 'loot', target },
            ...aimed.map(({ id }) => ({ type: 'ability', ability: id, target })),
          ])
          .filter((action) => step % 10 === 0 && !listed.has(JSON.stringify(action)) && env.check('Ann', action).ok);
        expect(unlisted).toEqual([]);
        // By type first, or it would do little but walk.
        const type = pick(random, [...new Set(Ann.actions.map((action) => action.type))]);
        const action = pick(
          random,
          Ann.actions.filter((each) => each.type === type),
        );
        ({ Ann } = env.step({ ticks: 15, actions: { Ann: action } }).agents);
        expect(Ann.reply, JSON.stringify(action)).toEqual({ ok: true });
        taken.add(type);
      }
    });
    await fc.assert(property, {
      seed: 1,
      numRuns: 10,
      examples: [[1, { class: 'knight', level: 4, profession: [...PACK.professions.keys()][0], at: HOLLOW }]],
    });
    expect([...taken]).toEqual(expect.arrayContaining(['walk', 'attack', 'ability', 'loot']));
  });

  it('tries any command without changing anything', async () => {
    const { hash } = await env.reset({ agents: [{ name: 'Ann' }, { name: 'Bo' }] });
    const tried = [{ type: 'invite', name: 'Bo' }, { type: 'invite', name: 'Nobody' }, { type: 'release' }].map(
      (action) => env.check('Ann', action),
    );
    expect(tried).toMatchObject([{ ok: true }, { error: 'unknown-character' }, { ok: false }]);
    const after = env.step({ hash: true }).hash;
    expect((await env.reset({ agents: [{ name: 'Ann' }, { name: 'Bo' }] })).hash).toBe(hash);
    expect(env.step({ hash: true }).hash).toBe(after);
  });

  it('runs on until a command that the realm decides is answered', async () => {
    await env.reset({ agents: [{ name: 'Ann' }, { name: 'Bo' }] });
    const { t, agents } = env.step({ actions: { Ann: { type: 'invite', name: 'Bo' } } });
    expect([t, agents.Ann.reply, 'reply' in agents.Bo]).toEqual([0.2, { ok: true }, false]);
  });

  it('begins each episode from a stored realm, and leaves that as it is', async () => {
    const data = folderWith({});
    const realm = await createRealm({ data, bots: 3, seed: 5 });
    await realm.console('spawn human Old');
    expect([realm.check('Old', { type: 'stop' }), realm.observe('Old').actions.length]).toEqual([
      { ok: true },
      expect.any(Number),
    ]);
    await realm.save();
    const stored = realm.hash();
    await realm.close();
    const own = await createEnv({ data, seconds: 1 });
    onTestFinished(() => own.close());
    for (const _ of [1, 2]) {
      const { Ann } = (await own.reset({ agents: [{ name: 'Ann' }] })).agents;
      expect(Ann.view.entities.map(({ name }) => name)).toContain('Old');
      expect([own.step({ ticks: 9 }).truncated, own.step().truncated]).toEqual([false, true]);
    }
    await expect(own.reset({ seed: 6 })).rejects.toThrow('has the seed 5');
    expect(() => own.step({ actions: { Old: { type: 'stop' } } })).toThrow('no agent "Old"');
    const again = await createRealm({ data });
    onTestFinished(() => again.close());
    expect(again.hash()).toBe(stored);
  });
});

describe('a line of JSON', () => {
  it('is answered as the library would, and a bad one with its cause, changing nothing', async () => {
    const own = await AgentEnv.open({ bots: 0 });
    onTestFinished(() => own.close());
    const ask = async (request) =>
      JSON.parse(await answerLine(own, typeof request === 'string' ? request : JSON.stringify(request)));
    expect(await ask({ op: 'step' })).toMatchObject({ error: 'no-episode' });
    const reset = { seed: 3, agents: [{ name: 'Ann', class: 'Mage', level: '10', at: HOLLOW }] };
    expect(await ask(`\uFEFF ${JSON.stringify({ op: 'reset', ...reset })}\r`)).toEqual(await env.reset(reset));
    const stop = { type: 'stop' };
    for (const [request, error, cause] of [
      ['{"op":', 'bad-json', 'not JSON'],
      ['[]', 'bad-request', 'key: value'],
      [{ op: 'jump' }, 'bad-request', 'op'],
      [{ op: 'step', ticks: 0 }, 'bad-request', 'ticks'],
      [{ op: 'step', tick: 5 }, 'bad-request', 'tick'],
      [{ op: 'step', actions: { Ann: stop, Bo: stop } }, 'unknown-agent', '"Bo"'],
      [{ op: 'step', actions: { Ann: stop, ann: stop } }, 'bad-request', 'two actions'],
      [{ op: 'step', actions: { Ann: { type: 'walk', x: 1 } } }, 'bad-message', '"Ann": y'],
      [
        {
          op: 'step',
          actions: {
            Ann: { type: 'chat', channel: 'say', to: null, say: { key: 'talk.rest', variant: 0, values: {} } },
          },
        },
        'bad-message',
        'must be text',
      ],
      [{ op: 'reset', agents: [{ name: 'Cy', class: 'jester' }] }, 'unknown-class', '"Cy"'],
      [{ op: 'reset', agents: [{ name: 'Cy' }, { name: 'cy' }] }, 'name-taken', '"cy"'],
      [{ op: 'reset', agents: [{ name: 'Cy', hat: 1 }] }, 'bad-line', 'hat'],
    ])
      expect(await ask(request), cause).toEqual({ error, message: expect.stringContaining(cause) });
    expect(await ask({ op: 'check', agent: 'Ann', action: stop })).toEqual({ reply: { ok: true } });
    const step = { ticks: 5, actions: { Ann: stop }, hash: true };
    expect(await ask({ op: 'step', ...step })).toEqual(env.step(step));
  });
});
