// How long a page of the chronicle takes, when that is short and when it is long.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { performance } from 'node:perf_hooks';
import { PAGE_SIZE, readPage } from '../../src/features/chronicle/index.ts';
import { RealmStore } from '../../src/server/persistence/realm-store.ts';
import { openEngine } from '../../src/server/runtime/open-engine.ts';
import { loadSetup } from '../../src/server/setup.ts';
import { check } from '../check.ts';

const NAMES = 30;
const ROUNDS = 200;
const SAVED_AT_ONCE = 50_000;

/** The median milliseconds for a page: the newest, one from anywhere, and one about a character. */
async function timePages(entries: number): Promise<number> {
  const data = mkdtempSync(join(tmpdir(), 'muster-chronicle-'));
  const setup = await loadSetup({ data });
  const store = await RealmStore.open(setup);
  try {
    const { engine } = await openEngine(setup, store, { fallback: { bots: 0 } });
    const { chronicle } = store.history;
    for (let id = 1; id <= entries; id++) {
      const name = `Bo${id % NAMES}`;
      chronicle.unsaved.add([
        {
          tick: 0,
          entry: {
            id,
            at: engine.clock,
            kind: 'guild-founded',
            who: [name],
            guilds: [],
            values: { name, guild: 'Owls' },
            causes: [id >> 1],
          },
        },
      ]);
      if (id % SAVED_AT_ONCE === 0 || id === entries) await store.save(engine);
    }
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const [before, began] = [entries - 100 - Math.floor((round * (entries - 1000)) / ROUNDS), performance.now()];
      for (const query of [{}, { before }, { before, names: [`Bo${round % NAMES}`] }]) {
        const page = await readPage(engine.world.coordinator.realm, chronicle, query);
        if (page.entries.length !== PAGE_SIZE) throw new Error(`A page has ${page.entries.length} entries.`);
      }
      times.push((performance.now() - began) / 3);
    }
    return times.sort((a, b) => a - b)[ROUNDS >> 1] ?? 0;
  } finally {
    await store.close();
    rmSync(data, { recursive: true });
  }
}

export async function paging(): Promise<void> {
  // The first run warms the code up.
  const [, few, many] = [await timePages(1000), await timePages(1000), await timePages(1_000_000)];
  console.log(
    `A page takes ${few.toFixed(1)} ms in a chronicle of 1,000 entries, and ${(many / few).toFixed(2)} times that in one of a million`,
  );
  check(many <= 2 * few, 'within a factor of two');
}
