import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { optionsFor, runSeed } from '../../../chaos/run-seed.ts';
import { TINY_PACK } from '../../../content/pack/tiny-test-support.ts';
import { FORMAT, schemaFaults, withHeader } from '../../../game/format.ts';
import { rulesWith } from '../../../game/rules.ts';
import { PACK } from '../../../game/test-support.ts';
import { digestOfBelongings, holdingsIn, peopleIn } from '../../../sim/engine/holdings/holdings.ts';
import { RecordedHoldings } from '../../../sim/engine/holdings/recorded.ts';
import { backupsIn, crashed, edit, people, tiny, visit } from '../test-support.ts';
import { recover } from './recovery.ts';
import { rerunJournal } from './verify.ts';

// RECOVERY_SEEDS makes a longer run.
const SEEDS = Array.from({ length: Number(process.env.RECOVERY_SEEDS ?? 1) }, (_, index) => index + 1);
const CRASHES = 15;

const give = (who, item) => ({ type: 'stage', who, staging: { type: 'give', item, count: 1 } });
const inspect = (setup, name, logged) => visit(setup, ({ engine }) => engine.inspect(engine.find(name).id), logged);

describe('after a crash', () => {
  it('the realm is exactly where it would have got to, wherever the crash and the saves fall', async () => {
    const steps = fc.array(fc.constantFrom('tick', 'tick', 'tick', 'spawn', 'give', 'save'), {
      maxLength: 40,
      size: 'max',
    });
    const property = fc.asyncProperty(steps, async (plan) => {
      const setup = await tiny();
      const lived = await visit(setup, async ({ engine, realmStore, tick, spawn, autosave }) => {
        await realmStore.begin(engine);
        for (const [index, step] of plan.entries()) {
          if (step === 'save') await autosave();
          else if (step === 'spawn') await spawn(`P${index}`);
          else await tick(...(step === 'give' ? [give(1, 'apple'), give(6, 'apple')] : []));
        }
        return engine;
      });
      const recovered = await visit(setup, ({ engine }) => engine);
      expect(recovered.tick).toBeGreaterThanOrEqual(lived.tick);
      while (lived.tick < recovered.tick) lived.step();
      expect(recovered.hash()).toBe(lived.hash());
      for (const { stateHash, storedHash } of await rerunJournal(setup))
        expect(storedHash ?? stateHash).toBe(stateHash);
    });
    await fc.assert(property, { seed: 1, numRuns: 5 });
  });

  it('the journal is replayed under the settings of its time, and then the new ones hold', async () => {
    const setup = await crashed();
    const changed = { ...setup, settings: { ...setup.settings, language: 'de' } };
    expect(await visit(changed, ({ engine }) => [engine.find('Bo')?.name, engine.settings.language])).toEqual([
      'Bo',
      'de',
    ]);
  });

  it.each([
    ['update journal set entry = entry + 10 where entry = 1', 'entry 1 is missing'],
    ['update journal set tick = tick + 5, last_tick = last_tick + 5', 'another realm'],
    [`update journal set inputs = '[{"type":"create"}]'`, 'its entry 1 is damaged at "0.sheet"'],
    [`update journal_holdings set changes = '[{'`, 'its entry 1 is damaged: it is not JSON'],
  ])('a journal that does not fit is refused, and dropped on request with a backup: %s', async (damage, cause) => {
    const setup = await crashed();
    edit(setup.folder.journal, damage);
    await expect(people(setup)).rejects.toThrow(new RegExp(`journal\\.db: .*${cause}.*--drop-journal`));
    expect(await people({ ...setup, dropJournal: true })).toEqual(['Ann']);
    expect(backupsIn(setup.folder)).toEqual(['before-dropping-journal']);
  });
});

describe('after a crash and a change of pack', () => {
  const changed = ({ folder }, changes) => tiny(changes, { data: folder.dir });

  it('a new character has the kit that it was given, and the old state is backed up', async () => {
    const setup = await changed(await crashed(), {
      'pack.yaml': TINY_PACK['pack.yaml'].replace('apple: 2', 'apple: 3'),
    });
    const logged = [];
    expect(await inspect(setup, 'Bo', logged)).toMatchObject({ items: { apple: 2 } });
    expect(logged).toContainEqual(expect.objectContaining({ corrected: ['Bo'] }));
    expect(backupsIn(setup.folder)).toEqual(['before-recovery']);
  });

  it('the log names an item that is set aside, though only the journal had it', async () => {
    const setup = await tiny();
    await visit(setup, async ({ engine, realmStore, spawn, tick }) => {
      await realmStore.begin(engine);
      await spawn('Ann');
      await tick(give(6, 'pebble'));
    });
    const logged = [];
    await inspect(await changed(setup, { 'items.yaml': TINY_PACK['items.yaml'].split('\n')[0] }), 'Ann', logged);
    expect(logged.map(({ message }) => message).join()).toMatch(/"pebble" is gone.*: 1\./);
  });

  it('a character that the new pack would not have made exists, and gets its class and items back with them', async () => {
    const bards = { 'classes.yaml': TINY_PACK['classes.yaml'] + TINY_PACK['classes.yaml'].replace('monk', 'bard') };
    const rich = await tiny(bards);
    await visit(rich, async ({ engine, realmStore, spawn, tick, autosave }) => {
      await realmStore.begin(engine);
      await spawn('Ann');
      await tick(give(6, 'pebble'));
      await autosave();
      await spawn('Bo', { class: 'bard', zen: 77 });
      await spawn('Cy', { zen: 9 });
      await tick(give(6, 'pebble'), give(7, 'pebble'), give(8, 'apple'));
    });
    const holdings = ({ engine }) => ({
      violations: engine.violations(),
      ...Object.fromEntries(
        ['Ann', 'Bo', 'Cy'].map((name) => {
          const { class: className, zen, items } = engine.inspect(engine.find(name).id);
          return [name, [className, zen, items]];
        }),
      ),
    });

    const poor = await changed(rich, { 'items.yaml': TINY_PACK['items.yaml'].split('\n')[0] });
    await visit(poor, async (there) => {
      expect(holdings(there)).toEqual({
        violations: [],
        Ann: ['monk', 5, { apple: 2 }],
        Bo: ['monk', 77, { apple: 2 }],
        Cy: ['monk', 9, { apple: 3 }],
      });
      await there.realmStore.begin(there.engine);
    });
    await visit(await changed(rich, bards), (there) => {
      for (let tick = 0; tick < 310; tick++) there.engine.step();
      expect(holdings(there)).toEqual({
        violations: [],
        Ann: ['monk', 5, { apple: 2, pebble: 2 }],
        Bo: ['bard', 77, { apple: 2, pebble: 1 }],
        Cy: ['monk', 9, { apple: 3 }],
      });
    });
  });

  it('a character that only the new pack would have made does not exist', async () => {
    const setup = await tiny();
    await visit(setup, async ({ engine, realmStore, spawn }) => {
      await realmStore.begin(engine);
      await spawn('Bo', { class: 'bard' });
      await spawn('Cy');
    });
    const bards = { 'classes.yaml': TINY_PACK['classes.yaml'] + TINY_PACK['classes.yaml'].replace('monk', 'bard') };
    expect(await people(await changed(setup, bards))).toEqual(['Cy']);
  });
});

describe('in a realm whose people do random things', () => {
  const options = optionsFor(PACK);
  const scaled = (table, change) => new Map([...table].map(([id, entry]) => [id, { ...entry, ...change(entry) }]));
  const dearer = {
    ...options,
    content: {
      ...options.content,
      items: scaled(PACK.items, ({ price }) => ({ price: price * 50 + 7 })),
      classes: scaled(PACK.classes, ({ power }) => ({ power: power * 2 })),
      starterKit: { bread: 1 },
    },
  };

  /** What its owners would say that they hold, with goods on their way counted as theirs. */
  function estateOf(snapshot) {
    const holdings = holdingsIn(rulesWith(), snapshot);
    const of = (type) => holdings.filter((holding) => holding.type === type);
    const nameOf = (id) => snapshot.realm.members.find(({ summary }) => summary.id === id)?.summary.name;
    const { owner, treasury, taxes, registrations } = snapshot.realm.siege;
    return structuredClone({
      people: Object.fromEntries(
        peopleIn(snapshot).map(({ character, member }) => [
          character.name,
          { belongings: digestOfBelongings(rulesWith(), character), friends: member.friends.map(nameOf) },
        ]),
      ),
      parcels: of('parcels')[0].parcels.map(({ to, goods }) => [nameOf(to), goods]),
      guilds: of('guild').map(({ guild }) => [guild.name, guild.bank, nameOf(guild.master), guild.members.map(nameOf)]),
      castle: { owner, treasury, taxes, registrations, works: of('works')[0].works },
    });
  }

  /** Saves with their journals, each as a crash would leave it, and the realm as it was then. */
  function crashesOf(seed) {
    const crashes = [];
    let open = null;
    const { failure } = runSeed(options, seed, {
      onTick(engine, inputs) {
        if (open?.engine !== engine) {
          if (crashes.length === CRASHES) return;
          const start = JSON.stringify(withHeader(engine.snapshot()));
          open = { engine, start, changes: engine.trackHoldings(), entries: [], holdings: [] };
          return;
        }
        const [entry, tick] = [open.entries.length, engine.tick];
        open.entries.push({ entry, tick, last_tick: tick, trace: 0, inputs: JSON.stringify(inputs) });
        open.holdings.push({ entry, tick, changes: JSON.stringify(open.changes(inputs).changes) });
        if (entry < 200) return;
        crashes.push({ ...open, end: structuredClone(engine.snapshot()) });
        open = null;
      },
    });
    expect(failure).toBeNull();
    return crashes;
  }

  it.each(SEEDS)('all is recorded, and everyone has it again under other prices: seed %i', async (seed) => {
    let corrections = 0;
    const log = { warn: ({ corrected }) => (corrections += corrected?.length ?? 0), error: expect.unreachable };
    for (const { start, entries, holdings, end } of crashesOf(seed)) {
      const changes = holdings.flatMap((row) => JSON.parse(row.changes));
      expect(new RecordedHoldings(rulesWith(), JSON.parse(start), changes).isMetBy(end)).toBe(true);

      const bookmark = { next_entry: 0, trace: 0, build: 'earlier', settings: JSON.stringify(options.settings) };
      const saved = { ...bookmark, format: FORMAT, tick: entries[0].tick - 1, state: gzipSync(start) };
      const { engine } = await recover(dearer, saved, { entries, holdings }, entries.at(-1), log);
      expect(estateOf(engine.snapshot())).toEqual(estateOf(end));
      for (let tick = 0; tick < 30; tick++) engine.step();
      expect([...engine.violations(), ...schemaFaults(engine.snapshot())]).toEqual([]);
    }
    // So the replay alone would not have been enough.
    expect(corrections).toBeGreaterThan(0);
  });
});

it('a replay notices a snapshot that the journal does not lead to', async () => {
  const setup = await crashed();
  expect(await rerunJournal(setup)).toMatchObject([
    { inputs: 1, storedHash: expect.any(String) },
    { inputs: 1, storedHash: null },
  ]);
  edit(setup.folder.journal, `update journal set inputs = replace(inputs, '"zen":5', '"zen":6')`);
  const [{ stateHash, storedHash }] = await rerunJournal(setup);
  expect(stateHash).not.toBe(storedHash);
});
