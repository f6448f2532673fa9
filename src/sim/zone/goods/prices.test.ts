import { describe, expect, it } from 'vitest';
import { JEWEL, SiegeScenario } from '../../../features/siege/test-support.ts';
import { groundWith, PACK } from '../../../game/test-support.ts';

const PURSE = 100_000;
const keeper = [...PACK.npcs.values()].find(({ vendor }) => vendor?.sells.includes('flying-licence')).id;
const content = groundWith({
  npcs: [
    { npc: 'outfitter', x: 20, y: 32, facing: 0 },
    { npc: keeper, x: 20, y: 33, facing: 0 },
  ],
});

/** Ann stands at two vendors, under taxes of 3%. */
function taxed() {
  const play = new SiegeScenario({ content });
  const lord = play.lord({ zen: 5_000_000 });
  for (const tax of ['shop', 'repairs']) play.type(lord, `/castle tax ${tax} 3`);
  const ann = play.human('Ann', { level: 1, zen: PURSE, x: 19, y: 32 });
  const vendor = play.engine.view(ann).entities.find(({ npc }) => npc === 'outfitter').id;
  return { play, lord, ann, vendor, spent: () => PURSE - play.body(ann).zen };
}

describe('what is paid', () => {
  it('for five is five times the price of one, and the event adds up to it', () => {
    const { play, ann, spent } = taxed();
    play.type(ann, '/buy rustic helm 5');
    expect(spent()).toBe(160);
    play.type(ann, '/buy flying licence');
    expect(spent()).toBe(160 + 6180);
    expect(play.events('BOUGHT').map(({ zen, tax }) => zen + tax)).toEqual([160, 6180]);
  });

  it('is the price that a command names, or nothing', () => {
    const { play, lord, ann, vendor, spent } = taxed();
    const buy = (price) => play.as(ann, { type: 'buy', vendor, item: 'rustic-helm', count: 5, price });
    play.body(ann).wear = 100;
    const repair = (price) => play.as(ann, { type: 'repair', vendor, price });
    expect([buy(159), repair(40), spent()]).toEqual(['price-changed', 'price-changed', 0]);
    expect([buy(160), repair(41), spent()]).toEqual(['ok', 'ok', 201]);

    play.damage('gate', 1, 100);
    const mend = (price) => play.as(lord, { type: 'castle-repair', kind: 'gate', number: 1, price });
    expect([mend(499), mend(500)]).toEqual(['price-changed', 'ok']);
    play.give(lord, JEWEL, 9);
    const upgrade = { type: 'castle-upgrade', kind: 'gate', number: 1, upgrade: 'life', level: 1, price: 1_000_000 };
    expect([play.as(lord, upgrade), play.as(lord, upgrade)]).toEqual(['ok', 'not-next-level']);
  });

  it("at the hunting ground's portal is the fee that was shown, or nothing", () => {
    const { play, lord, ann, spent } = taxed();
    const link = [...PACK.links.values()].find(({ ends }) =>
      ends.some((end) => end.startsWith(PACK.siege.huntingGround)),
    );
    const [map, stop] = link.ends.find((end) => !end.startsWith(PACK.siege.huntingGround)).split('/');
    play.hold('Idle1');
    for (const line of ['/castle hunt open', '/castle tax hunt 300,000', '/castle tax hunt 20,000'])
      play.type(lord, line);
    play.place(
      ann,
      PACK.maps.get(map).stops.find(({ id }) => id === stop),
      map,
    );
    play.wait(0.3);
    const enter = (price) => play.as(ann, { type: 'travel', link: link.id, price });
    expect([enter(10_000), spent(), enter(20_000), spent()]).toEqual(['price-changed', 0, 'ok', 20_000]);
  });
});

it('a vendor sells no second licence or mount', () => {
  const { play, ann } = taxed();
  const lines = ['flying licence 2', 'flying licence', 'flying licence', 'sky drake', 'sky drake'];
  expect(lines.map((line) => play.type(ann, `/buy ${line}`))).toEqual([
    'one-is-enough',
    'ok',
    'one-is-enough',
    'ok',
    'one-is-enough',
  ]);
});

describe('buying back', () => {
  it('undoes a sale untaxed, also after a restart, and only once', () => {
    const { play, ann, spent } = taxed();
    play.give(ann, JEWEL, 3);
    for (const count of [1, 2]) play.type(ann, `/sell ${JEWEL} ${count}`);
    play.restart();
    expect(play.engine.view(ann).self.sold).toEqual([{ item: JEWEL, count: 3 }]);
    expect([4, 3, 1].map((count) => play.type(ann, `/buyback ${JEWEL} ${count}`))).toEqual([
      'not-sold-lately',
      'ok',
      'not-sold-lately',
    ]);
    expect([spent(), play.carried(ann, JEWEL), play.engine.violations()]).toEqual([0, 3, []]);
  });

  it('reaches the last twelve kinds', () => {
    const { play, ann } = taxed();
    const kinds = [...PACK.items.keys()].slice(0, 13);
    for (const item of kinds) {
      play.give(ann, item);
      play.type(ann, `/sell ${item}`);
    }
    expect(play.engine.view(ann).self.sold.map(({ item }) => item)).toEqual(kinds.slice(1));
  });
});
