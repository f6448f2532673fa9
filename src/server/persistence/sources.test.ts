import { cpSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../content/pack/test-support.ts';
import { TINY_PACK } from '../../content/pack/tiny-test-support.ts';
import { loadSetup } from '../setup.ts';
import { backupsIn, crashed, visit } from './test-support.ts';

const classOfBo = async (options) => visit(await loadSetup(options), ({ engine }) => engine.find('Bo').class);
const startAndStop = async (options) =>
  visit(await loadSetup(options), ({ engine, realmStore }) => realmStore.begin(engine));

describe('a realm that is started without its pack', () => {
  async function realm() {
    const [data, parent] = [folderWith({}), folderWith({})];
    const pack = join(parent, 'my pack');
    cpSync(folderWith(TINY_PACK), pack, { recursive: true });
    return { data, pack, parent, setup: await crashed(await loadSetup({ data, pack })) };
  }

  it('uses it, as it is now', async () => {
    const { data, pack } = await realm();
    writeFileSync(join(pack, 'items.yaml'), TINY_PACK['items.yaml'].replace('price: 2', 'price: 9'));
    expect(await classOfBo({ data })).toBe('monk');
    expect((await loadSetup({ data })).content.items.get('apple').price).toBe(9);
  });

  it('is refused if that is missing, and remembers its new place', async () => {
    const { data, pack, parent } = await realm();
    renameSync(pack, join(parent, 'moved'));
    await expect(loadSetup({ data })).rejects.toThrow(/my pack, which is missing.*--pack DIR.*--pack default/s);
    await startAndStop({ data, pack: join(parent, 'moved') });
    expect(await classOfBo({ data })).toBe('monk');
  });

  it('finds one that has moved with the data folder', async () => {
    const { pack, parent } = await realm();
    const [first, second] = [join(parent, 'first'), join(parent, 'second')];
    await crashed(await loadSetup({ data: first, pack }));
    renameSync(pack, join(first, 'pack'));
    await startAndStop({ data: first, pack: join(first, 'pack') });
    renameSync(first, second);
    expect(await classOfBo({ data: second })).toBe('monk');
  });

  it('drops it for good with --pack default, after a backup', async () => {
    const { data, pack, setup } = await realm();
    rmSync(pack, { recursive: true });
    await startAndStop({ data, pack: 'default' });
    expect(await classOfBo({ data })).not.toBe('monk');
    expect(backupsIn(setup.folder)).toEqual(['before-pack-change']);
  });
});

it('a realm that is started without its plug-in is refused until it is given or dropped', async () => {
  const home = folderWith({ 'dice.mjs': "export default { name: 'dice' };" });
  const [data, pack, file] = [folderWith({}), folderWith(TINY_PACK), join(home, 'dice.mjs')];
  await crashed(await loadSetup({ data, pack, plugins: [file] }));

  await expect(loadSetup({ data })).rejects.toThrow(
    `the plug-in "dice", from ${file}. Give it again with --plugin FILE, or go on without it with --drop-plugin dice.`,
  );
  await expect(loadSetup({ data, dropPlugins: ['die'] })).rejects.toThrow('"dice"');
  await expect(loadSetup({ data, plugins: [file], dropPlugins: ['dice'] })).rejects.toThrow('also given');
  expect(await classOfBo({ data, plugins: [{ name: 'dice' }] })).toBe('monk');
  await startAndStop({ data, dropPlugins: ['dice'] });
  expect((await loadSetup({ data })).plugins).toEqual([]);
});

it('a realm that is started without its settings file uses it, and is refused if that is missing', async () => {
  const home = folderWith({ 'mine.yaml': 'language: de' });
  const [data, config, moved] = [folderWith({}), join(home, 'mine.yaml'), join(home, 'moved.yaml')];
  const language = async () => (await loadSetup({ data })).settings.language;
  await crashed(await loadSetup({ data, pack: folderWith(TINY_PACK), config }));
  await startAndStop({ data });
  expect(await language()).toBe('de');

  renameSync(config, moved);
  await expect(language()).rejects.toThrow(/mine.yaml, which is missing.*--config FILE.*--config default/s);
  await startAndStop({ data, config: moved });
  expect(await language()).toBe('de');
  await startAndStop({ data, config: 'default' });
  expect(await language()).toBe('en');
});
