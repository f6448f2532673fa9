import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createRealm } from '../../dist/index.js';
import { folderWith } from '../../src/content/pack/test-support.ts';
import { readTiled } from '../../src/content/tiled/read-tiled.ts';
import { CASES, filesOf } from '../../src/content/tiled/test-support.ts';
import { muster } from '../cli-support.ts';
import { need } from '../server-support.ts';

const MAP = 'larkmead';

function tiledProgram(context) {
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', HOME: folderWith({}) };
  return (...args) => execFileSync(need(context, 'tiled'), args, { env, stdio: 'pipe' });
}

function outcomeOf(file) {
  try {
    return readTiled(file);
  } catch ({ message }) {
    return message.replace(/^\S+/, '');
  }
}

it.for(CASES)('is read alike once Tiled has saved it as JSON: $name', (drawn, context) => {
  const folder = folderWith(filesOf(drawn));
  const [written, saved] = ['map.tmx', 'saved.json'].map((name) => join(folder, name));
  tiledProgram(context)('--export-map', 'json', written, saved);
  expect(outcomeOf(saved)).toEqual(outcomeOf(written));
});

it('plays on a map of the default pack that was changed, and saved by Tiled in each of its forms', async (context) => {
  const tiled = tiledProgram(context);
  const pack = join(folderWith({}), 'mein Päckchen');
  await muster('pack', 'new', pack);
  expect(await muster('pack', 'export-map', MAP, pack)).toMatchObject({ status: 0 });
  const inMaps = (name) => join(pack, 'maps', name);
  const description = readFileSync(inMaps(`${MAP}.yaml`), 'utf8');

  // A boulder is set beside the entry.
  const map = JSON.parse(readFileSync(inMaps(`${MAP}.tmj`), 'utf8'));
  const [x, y] = JSON.parse(/^entry: (.*)/m.exec(description)[1]);
  const [boulder] = map.layers[3].objects.filter(({ type }) => type === 'rock');
  map.layers[3].objects.push({ ...boulder, id: map.nextobjectid++, x: (x + 2) * map.tilewidth, y: y * map.tileheight });
  writeFileSync(inMaps('changed.json'), JSON.stringify(map));
  const expected = readTiled(inMaps('changed.json'));

  const { firstgid, ...tileset } = map.tilesets[0];
  writeFileSync(inMaps('draft.json'), JSON.stringify({ ...tileset, type: 'tileset' }));
  for (const [format, name] of [
    ['tsx', 'swatches.tsx'],
    ['json', 'swatches.json'],
  ])
    tiled('--export-tileset', format, inMaps('draft.json'), inMaps(name));
  tiled('--export-map', 'tmx', inMaps('changed.json'), inMaps('csv.tmx'));

  // Tiled saves all layers as it read the last, and an empty one needs no packing here.
  const plain = readFileSync(inMaps('csv.tmx'), 'utf8');
  const forms = { csv: '', xml: '<data/>', base64: '<data encoding="base64"/>' };
  for (const compression of ['zlib', 'gzip', 'zstd'])
    forms[compression] = `<data encoding="base64" compression="${compression}"/>`;
  let saved = '';
  for (const [index, [form, data]] of Object.entries(forms).entries()) {
    const source = [null, 'swatches.tsx', 'swatches.json'][index % 3];
    const withSet = source
      ? plain.replace(/<tileset.*<\/tileset>/s, `<tileset firstgid="${firstgid}" source="${source}"/>`)
      : plain;
    const notes = data && `<layer id="99" name="_notes" width="${map.width}" height="${map.height}">${data}</layer>`;
    writeFileSync(inMaps('source.tmx'), withSet.replace('</map>', `${notes}</map>`));
    for (const format of ['json', 'tmx']) {
      saved = `${form}-saved.${format}`;
      tiled('--export-map', format, inMaps('source.tmx'), inMaps(saved));
      if (!['csv', 'xml'].includes(form)) expect(readFileSync(inMaps(saved), 'utf8'), saved).toContain(`"${form}"`);
      expect(readTiled(inMaps(saved)), saved).toEqual(expected);
    }
  }

  writeFileSync(inMaps(`${MAP}.yaml`), description.replace(`${MAP}.tmj`, saved));
  expect(await muster('check', pack)).toMatchObject({ status: 0 });
  const realm = await createRealm({ pack, bots: 0 });
  const events = [];
  realm.on('event', (event) => events.push(event.type));
  await realm.console(`spawn human Ann at=${MAP}`);
  await realm.console(`spawn bot Bo at=${MAP} level=5 intent=adventure`);
  await realm.send('Ann', { type: 'walk', x: x + 3, y });
  for (let tick = 0; tick < 1800; tick++) {
    realm.step();
    expect(realm.inspect('Ann')).not.toMatchObject({ x: x + 2, y });
  }
  expect(realm.inspect('Ann')).toMatchObject({ x: x + 3, y });
  expect(events).toContain('KILL');
  await realm.close();
});
