import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRealm } from '../headless/headless-realm.ts';
import { tiny, visit } from './test-support.ts';

const guildsIn = async ({ realmStore }, query = {}) =>
  (await realmStore.history.chronicle.find({ limit: 100, ...query })).map(({ id, guilds }) => [id, guilds[0]]);

it('the chronicle has each entry exactly once, wherever saves and crashes fall', async () => {
  const plans = fc.array(fc.array(fc.constantFrom('event', 'event', 'save'), { maxLength: 5 }), {
    minLength: 3,
    maxLength: 4,
  });
  const property = fc.asyncProperty(plans, async (runs) => {
    const [setup, founded] = [await tiny(), []];
    for (const steps of runs) {
      await visit(setup, async (there) => {
        await there.realmStore.begin(there.engine);
        for (const step of steps) {
          const name = `Guild${founded.length}`;
          if (step === 'save') await there.autosave();
          else {
            await there.spawn(name);
            await there.tick({
              type: 'guild',
              staging: { type: 'create', guild: name, master: there.engine.find(name).id },
            });
            founded.unshift([founded.length + 1, name]);
          }
          expect(await guildsIn(there)).toEqual(founded);
          expect(await guildsIn(there, { names: ['GUILD0', 'guild2'], before: 3 })).toEqual(founded.slice(-1));
        }
      });
    }
    expect(await visit(setup, guildsIn)).toEqual(founded);
  });
  await fc.assert(property, { seed: 1, numRuns: 4 });
});

it('pages in a script, across a restart', async () => {
  const realm = await createRealm({ bots: 0 });
  const run = async (...lines) => {
    let reply = null;
    for (const line of lines) reply = await realm.console(line);
    return reply.result ?? reply.error;
  };
  const found = (name) => run(`spawn human ${name}`, `as ${name} /guild found Of${name}`);
  for (let n = 0; n < 30; n++) {
    await found(`Bo${n}`);
    if (n === 20) await run('restart');
  }
  const { entries, hasMore } = await run('chronicle');
  expect([entries.length, hasMore]).toEqual([25, true]);
  expect(entries[0]).toMatchObject({
    id: 30,
    at: expect.stringMatching(/^2027-01-04T/),
    kind: 'guild-founded',
    who: ['Bo29'],
    text: 'Bo29 founded OfBo29.',
    causes: [],
  });
  expect((await run('chronicle before=6')).entries.map(({ id }) => id)).toEqual([5, 4, 3, 2, 1]);
  for (const who of ['bo3', 'OFBO3']) expect((await run(`chronicle ${who}`)).entries).toMatchObject([{ id: 4 }]);
  expect([await run('chronicle Nobody'), await run('chronicle before=x'), await run('chronicle a b')]).toEqual([
    'unknown-character',
    'bad-line',
    'bad-line',
  ]);
  await realm.close();
});
