import { expect, it } from 'vitest';
import { packWith, SiegeScenario } from '../test-support.ts';

it('a battle ends in a report of who did what, and leaves lessons', () => {
  const play = new SiegeScenario({ content: packWith({ blows: { share: 12, halvingDefense: 400 } }) });
  play.hold('Idle1');
  const lord = play.lord({ x: 93, y: 230 });
  play.army('Attack1', 5);
  play.holdTo('Attack1', 'rush');
  play.hold('Start');
  play.wait(60);
  play.restart();
  play.until(() => play.events('CROWN_CAPTURED').length > 0, 600);
  expect(play.engine.view(lord).castle.scoreboard.own).toMatchObject({ rank: 6, score: { name: 'Lord', deaths: 1 } });
  play.hold('End');
  play.wait(1);
  const [{ report }] = play.events('BATTLE_RECORDED');
  expect(report).toMatchObject({ number: 1, former: 'Keep', owner: 'Attack1' });
  expect(report.turningPoints.map(({ kind }) => kind)).toEqual([
    'gate',
    'gate',
    'gate',
    'statue',
    'throne-room',
    'capture',
  ]);
  expect(report.plans.slice(0, 2)).toMatchObject([
    { second: 0, side: 'Defense', guild: 'Keep', plan: 'hold', reason: 'default' },
    { second: 0, side: 'Attack1', guild: 'Attack1', plan: 'rush', reason: 'operator' },
  ]);
  const total = (key) => report.scoreboard.reduce((sum, score) => sum + score[key], 0);
  expect([total('kills'), total('deaths')]).toEqual([1, 1]);
  expect(total('siegeDamage') / 7_200_000).toBeCloseTo(1, 1);
  const [first, last] = [report.frames[0], report.frames.at(-1)];
  expect([
    first.health.filter((health) => health === 0).length,
    last.health.filter((health) => health === 0).length,
  ]).toEqual([0, 4]);
  expect([first, last].map(({ groups }) => groups.reduce((sum, [, , , count]) => sum + count, 0))).toEqual([6, 5]);
  expect(play.events('SIEGE_REPORT')).toMatchObject([{ number: 1 }]);
  const { fallen, lessons } = play.engine.snapshot().realm.battles;
  expect(fallen).toHaveLength(4);
  expect(lessons.filter(({ plan }) => plan === 'rush')).toMatchObject([0, 1, 2].map((wall) => ({ wall, progress: 1 })));
});

it('a statue that falls counts for the plan, though no gate is touched', () => {
  const play = new SiegeScenario();
  play.hold('Idle1');
  play.lord({ x: 93, y: 230 });
  play.onSide('Attack1', 'Ann');
  play.hold('Start');
  play.wait(45);
  play.siege({ type: 'damage', kind: 'statue', number: 3, amount: 9_000_000 });
  play.hold('End');
  play.wait(1);
  const { lessons } = play.engine.snapshot().realm.battles;
  expect(lessons.find(({ plan }) => plan === 'rush').progress).toBeCloseTo(0.4);
});

it('a report has the truces from before the battle, and the plan of a side that came late', () => {
  const play = new SiegeScenario();
  const [ann, bo] = [play.onSide('Attack1', 'Ann'), play.onSide('Attack2', 'Bo')];
  play.type(ann, '/siege truce Attack2');
  play.type(bo, '/siege truce Attack1');
  play.hold('Start');
  play.wait(5);
  play.onSide('Attack3', 'Cy');
  play.wait(4);
  play.hold('End');
  play.wait(1);
  const [{ report }] = play.events('BATTLE_RECORDED');
  expect(report.turningPoints).toMatchObject([{ second: 0, kind: 'truce', side: 'Attack1', other: 'Attack2' }]);
  expect(report.plans.map(({ side, second }) => [side, second > 0])).toEqual([
    ['Attack1', false],
    ['Attack2', false],
    ['Attack3', true],
  ]);
});

it('a battle that nobody attacks in leaves none', () => {
  const play = new SiegeScenario();
  play.onSide('Defense', 'Lord');
  play.hold('Start');
  play.wait(5);
  play.hold('End');
  play.wait(1);
  expect(play.events('SIEGE_REPORT')).toEqual([]);
});

it('the record of a battle that never ends stays small', () => {
  const play = new SiegeScenario();
  const ann = play.onSide('Attack1', 'Ann');
  play.hold('Start');
  for (let change = 0; change < 200; change++) play.type(ann, `/siege plan ${change % 2 ? 'rush' : 'split'}`);
  play.wait(2100);
  play.hold('End');
  play.wait(1);
  const [{ report }] = play.events('BATTLE_RECORDED');
  expect([report.plans.length, report.frames.length <= 200, report.frames[1].second]).toEqual([75, true, 20]);
});
