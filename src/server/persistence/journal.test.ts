import Sqlite from 'better-sqlite3';
import { expect, it } from 'vitest';
import { folderWith } from '../../content/pack/test-support.ts';
import { createRealm } from '../headless/headless-realm.ts';
import { loadSetup } from '../setup.ts';
import { visit } from './test-support.ts';

const treasuryOf = (engine) => engine.world.coordinator.realm.state.siege.treasury;

/** A stored realm that is large enough for a guild of bots to own the castle and raise taxes. */
async function taxedRealm() {
  const data = folderWith({});
  await (await createRealm({ data, bots: 600, from: '2027-01-04T18:10Z' })).close();
  return loadSetup({ data });
}

function treasuryOnDisk({ folder }) {
  const journal = new Sqlite(folder.journal, { readonly: true });
  const rows = journal.prepare('select changes from journal_holdings order by tick').pluck().all();
  journal.close();
  return rows.flatMap((row) => JSON.parse(row)).findLast(({ type }) => type === 'siege')?.siege.treasury;
}

/** Until bots have paid taxes in this many ticks. Gives how many of these were on disk when they were announced. */
async function taxedTicks(setup, { engine, tick }, wanted) {
  let [taxed, written] = [0, 0];
  while (taxed < wanted) {
    expect(engine.tick).toBeLessThan(3000);
    const before = treasuryOf(engine);
    await tick();
    if (treasuryOf(engine) === before) continue;
    taxed++;
    written += Number(treasuryOnDisk(setup) === treasuryOf(engine));
  }
  return written;
}

it("bots' taxes are written at once while a person is online, and otherwise with the next entry", async () => {
  const setup = await taxedRealm();
  await visit(setup, async (there) => {
    const { engine, realmStore, tick, spawn } = there;
    await realmStore.begin(engine);
    expect(await taxedTicks(setup, there, 5)).toBe(0);
    const paid = treasuryOf(engine);
    for (let left = 10; left > 0; left--) await tick();
    expect(treasuryOnDisk(setup)).toBeGreaterThanOrEqual(paid);

    await spawn('Ann', { faction: 'dawn', class: 'knight' });
    await tick({ type: 'login', who: engine.find('Ann').id });
    expect(await taxedTicks(setup, there, 5)).toBe(5);
  });
});

it('a crash before they are written loses none of them', async () => {
  const setup = await taxedRealm();
  const lived = await visit(setup, async (there) => {
    await there.realmStore.begin(there.engine);
    await taxedTicks(setup, there, 10);
    expect(treasuryOnDisk(setup)).toBeLessThan(treasuryOf(there.engine));
    return there.engine;
  });
  const logged = [];
  const recovered = await visit(setup, ({ engine }) => engine, logged);
  expect(recovered.tick).toBeGreaterThanOrEqual(lived.tick);
  while (lived.tick < recovered.tick) lived.step();
  expect(recovered.hash()).toBe(lived.hash());
  expect(logged.map(({ message }) => message)).toEqual([expect.stringMatching(/recovered from its journal\.$/)]);
});
