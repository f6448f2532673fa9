// The browser's figures in docs/performance.md. Name the parts to run: download, town, siege, memory. With none, all are run.
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { VISITOR, visit } from '../scripts/visit.mjs';

const LIMITS = { downloadMb: 0.5, townSeconds: 5, framesPerSecond: 20, characters: 150, memoryGrowth: 0.05 };
const MB = 1e6;

function expect(holds, complaint) {
  if (holds) return;
  console.error(complaint);
  process.exitCode = 1;
}

/** Every byte of HTTP that the page and its workers receive, from an empty cache to the first view of town. */
function download() {
  return visit({ bots: 0 }, async (guest) => {
    const requests = [];
    guest.page.context().on('requestfinished', (request) => requests.push(request));
    await guest.enter('at=free-city');
    const sizes = await Promise.all(requests.map((request) => request.sizes()));
    const mb = sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0) / MB;
    console.log(`Download: ${mb.toFixed(2)} MB in ${requests.length} files`);
    expect(mb < LIMITS.downloadMb, `Wanted under ${LIMITS.downloadMb} MB.`);
  });
}

/** In a realm of the default size. */
function town() {
  return visit({}, async (guest) => {
    const play = await guest.logIn('level=1 at=dawn-capital');
    const pressed = performance.now();
    await play.click();
    await guest.curtainLifted();
    const seconds = (performance.now() - pressed) / 1000;
    console.log(`First view of town: ${seconds.toFixed(1)} s after pressing Play`);
    expect(seconds < LIMITS.townSeconds, `Wanted it within ${LIMITS.townSeconds} s.`);
  });
}

const FIELD = { x: 93, y: 107, radius: 7, leash: 9 };
const ARMY = { bots: 180, guilds: ['Wardens', 'Wolves', 'Ravens'], sides: ['Defense', 'Attack1', 'Attack2'] };
const CLASSES = ['knight', 'mage', 'ranger', 'priest'];
const BAKING = { longestSeconds: 120, backlog: 10 };
const SIEGE_SECONDS = 15;

async function raiseArmies(guest) {
  const { bots, guilds, sides } = ARMY;
  const names = Array.from({ length: bots }, (_, index) => `Soldier${index}`);
  await guest.runAll(names.map((name, index) => `spawn bot ${name} class=${CLASSES[index % 4]} level=85 at=castle`));
  await guest.runAll(guilds.map((guild, index) => `guild create ${guild} ${names[index]}`));
  await guest.runAll(names.map((name, index) => `guild add ${guilds[index % 3]} ${name}`).slice(guilds.length));
  await guest.run(`siege owner ${guilds[0]}`);
  await guest.run('siege state Ready');
  await guest.runAll(guilds.map((guild, index) => `siege side ${guild} ${sides[index]}`).slice(1));
  await guest.run('siege state Start');
  return names;
}

/** The bots fight as they please. Those who stray from the field, or return to their camp, are put back. */
async function herd(guest, names) {
  const found = await guest.runAll(names.map((name) => `inspect ${name}`));
  const lines = found.flatMap(({ x, y }, index) => {
    if (Math.hypot(x - FIELD.x, y - FIELD.y) <= FIELD.leash) return [];
    const [angle, reach] = [index * 2.4, FIELD.radius * Math.sqrt(index / names.length)];
    const tile = [FIELD.x + Math.cos(angle) * reach, FIELD.y - 1 + Math.sin(angle) * reach].map(Math.round);
    return [`place ${names[index]} castle ${tile.join(' ')}`];
  });
  await guest.runAll(lines);
}

/** Frames that the stage has drawn, over the seconds that begin and end with enough characters on the screen. */
function siege() {
  return visit({ bots: 0, settings: 'bots: { guilds: { count: 0 } }' }, async (guest) => {
    await guest.enter('level=85 at=castle');
    const names = await raiseArmies(guest);
    await guest.run(`place ${VISITOR} castle ${FIELD.x} ${FIELD.y}`);
    const devTools = await guest.page.context().newCDPSession(guest.page);
    await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const second = async () => {
      await Promise.all([herd(guest, names), guest.page.waitForTimeout(1000)]);
      const [gauges, { metrics }] = await Promise.all([guest.gauges(), devTools.send('Performance.getMetrics')]);
      return { ...gauges, scriptMs: 1000 * metrics.find(({ name }) => name === 'ScriptDuration').value };
    };
    let baking = 0;
    for (let calm = 0; calm < 3 && baking < BAKING.longestSeconds; baking++) {
      calm = (await second()).baking <= BAKING.backlog ? calm + 1 : 0;
    }
    const readings = [];
    while (readings.length <= SIEGE_SECONDS) readings.push(await second());
    const spans = readings
      .slice(1)
      .map((end, index) => ({
        frames: end.frames - readings[index].frames,
        ms: end.ms - readings[index].ms,
        scriptMs: end.scriptMs - readings[index].scriptMs,
        characters: Math.min(end.characters, readings[index].characters),
      }))
      .filter(({ characters }) => characters >= LIMITS.characters);
    const total = (field) => spans.reduce((sum, span) => sum + span[field], 0);
    const rate = (total('frames') / total('ms')) * 1000;
    console.log(
      `Siege: ${rate.toFixed(1)} frames a second with ${Math.round(total('characters') / spans.length)} characters on the screen, over ${spans.length} s after ${baking} s of baking`,
    );
    console.log(`  The page's scripts take ${(total('scriptMs') / total('frames')).toFixed(1)} ms of CPU time a frame`);
    expect(spans.length >= SIEGE_SECONDS / 2, `Wanted ${LIMITS.characters} characters on the screen for longer.`);
    expect(rate >= LIMITS.framesPerSecond, `Wanted ${LIMITS.framesPerSecond} frames a second.`);
  });
}

/** The page's heap with its array buffers, after collecting garbage, and the pixels of the sprites that it keeps. */
function memory() {
  const maps = readdirSync(new URL('../packs/default/maps', import.meta.url)).map((file) => basename(file, '.yaml'));
  return visit({ bots: 60, settings: 'instances: { perHour: 100 }' }, async (guest) => {
    await guest.enter(`level=85 at=${maps.find((map) => map.endsWith('capital'))}`);
    const devTools = await guest.page.context().newCDPSession(guest.page);
    const totals = [];
    for (const tour of [1, 2]) {
      for (const map of maps) {
        await guest.travel(map);
        await guest.baked(1);
      }
      await devTools.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize = 0 } = await devTools.send('Runtime.getHeapUsage');
      const [heap, sprites] = [(usedSize + backingStorageSize) / MB, (await guest.gauges()).spriteBytes / MB];
      console.log(
        `Tour ${tour} of ${maps.length} maps: ${heap.toFixed(1)} MB of heap, ${sprites.toFixed(1)} MB of sprites`,
      );
      totals.push(heap + sprites);
    }
    const [first, second] = totals;
    expect(second <= first * (1 + LIMITS.memoryGrowth), `Wanted growth of ${LIMITS.memoryGrowth * 100}% at most.`);
  });
}

const PARTS = { download, town, siege, memory };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
  expect(Object.hasOwn(PARTS, name), `There is no part "${name}"; choose from ${Object.keys(PARTS).join(', ')}.`);
  if (Object.hasOwn(PARTS, name)) await PARTS[name]();
}
