import type { Page } from 'playwright-core';
import { createServer, type ViteDevServer } from 'vite';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { launchBrowser } from '../../e2e/play-support.ts';
import { FIGURES } from '../../src/content/looks.ts';
import { loadPack } from '../../src/content/pack/load-pack.ts';
import { CHUNK, propCentre, tileToPixel } from './projection.ts';
import { subjectKey } from './subjects.ts';

const person = (index) => ({
  kind: 'figure',
  figure: FIGURES[index % 4],
  colour: index % 3 ? '#3a7bd5' : '#c8423b',
  seed: index >> 2,
  gearTier: (index >> 4) % 4,
  animation: 'idle',
  frame: 0,
  facing: index % 7,
});

/** All that a window of 1440 by 860 shows of a capital's square with a hundred people on it. */
function townSubjects() {
  const { id, width, height, theme, ground, props, spots } = [...loadPack().maps.values()].find(
    ({ kind }) => kind === 'capital',
  );
  const square = spots.find(({ kind }) => kind === 'square');
  const centre = tileToPixel(square.x, square.y);
  const subjects = Array.from({ length: 100 }, (_, index) => person(index));
  for (let column = Math.floor((centre.x - 720) / CHUNK); column * CHUNK < centre.x + 720; column++) {
    for (let row = Math.floor((centre.y - 430) / CHUNK); row * CHUNK < centre.y + 430; row++) {
      subjects.push({ kind: 'ground', map: { id, width, height, theme, ground }, column, row });
    }
  }
  for (const prop of props) {
    const at = tileToPixel(propCentre(prop).x, propCentre(prop).y);
    if (Math.abs(at.x - centre.x) > 870 || Math.abs(at.y - centre.y) > 600) continue;
    subjects.push({
      kind: 'prop',
      prop: prop.kind,
      variant: prop.variant,
      turned: prop.turned,
      theme,
      owner: '#3a7bd5',
      neighbours: 0,
    });
  }
  return [...new Map(subjects.map((subject) => [subjectKey(subject), subject])).values()];
}

describe('the sprite baker (needs Chromium)', () => {
  let server: ViteDevServer;
  let page: Page;

  beforeAll(async () => {
    server = await createServer({
      configFile: false,
      root: import.meta.dirname,
      logLevel: 'error',
      optimizeDeps: { noDiscovery: true },
      server: { host: '127.0.0.1', port: 0, watch: null, ws: false },
    });
    await server.listen();
  });

  beforeEach(async (context) => {
    const browser = await launchBrowser(context);
    page = await browser.newPage();
    await page.goto(`${server.resolvedUrls.local[0]}projection.ts`);
    await page.evaluate(`import('/sprite-baker.ts').then(({ SpriteBaker }) => { window.baker = new SpriteBaker(); })`);
    await page.evaluate((subject) => baker.request(subject).then(() => undefined), person(0));
  });

  afterAll(async () => {
    await server?.close();
  });

  it('bakes a crowded town into bitmaps', async () => {
    const subjects = townSubjects();
    const { widths, milliseconds, pending } = await page.evaluate(async (wanted) => {
      const start = performance.now();
      const sprites = await Promise.all(wanted.map((subject) => baker.request(subject)));
      const widths = sprites.map(({ body }) => (body.image instanceof ImageBitmap ? body.image.width : 0));
      return { widths, milliseconds: performance.now() - start, pending: baker.pending };
    }, subjects);
    console.info(`Baked ${subjects.length} sprites in ${Math.round(milliseconds)} ms.`);
    expect(widths.filter((width) => width > 8)).toHaveLength(subjects.length);
    expect(pending).toBe(0);
  });

  it('serves the urgent first, shares a repeated request and forgets a dropped one', async () => {
    const crowd = Array.from({ length: 60 }, (_, index) => person(index));
    const outcome = await page.evaluate(
      async ([subjects, droppedKey]) => {
        const order = [];
        const requests = subjects.map((subject) => baker.request(subject, 'later'));
        for (const [index, request] of requests.entries()) request.then((sprite) => sprite && order.push(index));
        const shared = baker.request(subjects[59], 'now') === requests[59];
        baker.drop(droppedKey);
        const sprites = await Promise.all(requests);
        return { shared, dropped: sprites[30], order };
      },
      [crowd, subjectKey(crowd[30])],
    );
    expect(outcome).toMatchObject({ shared: true, dropped: null });
    expect(outcome.order).toHaveLength(59);
    expect(outcome.order.indexOf(59)).toBeLessThan(outcome.order.indexOf(58));
  });

  it('names a subject that it cannot bake, and carries on', async () => {
    const bake = (subject) => page.evaluate((wanted) => baker.request(wanted).then(Boolean), subject);
    await expect(bake({ ...person(0), figure: 'jester' })).rejects.toThrow('Could not bake jester');
    expect(await bake(person(1))).toBe(true);
  });
});
