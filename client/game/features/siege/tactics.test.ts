import { afterEach, describe, expect, test } from 'vitest';
import type { ArmyView, BattleOrder, Job, SquadView } from '../../../../src/features/siege/protocol/army.ts';
import type { Frame, PlanChange, TurningPoint } from '../../../../src/features/siege/protocol/battle-report.ts';
import { PACK } from '../../../../src/game/test-support.ts';
import { withinSquare } from '../../../../src/kernel/geometry.ts';
import { ticks } from '../../../../src/kernel/time.ts';
import type { GameEvent } from '../../../../src/protocol/events.ts';
import { toCanvas } from '../../map/projection.ts';
import { language } from '../../text/language.ts';
import { adviceOn, ownOrderOf, ownTaskOf, taskText } from './army/tasks.ts';
import { siegeLine } from './lines.ts';
import { SQUAD_PIXELS, sightingAlpha, squadMarksOf } from './map/army-layer.ts';
import { fieldOf, projectionOver } from './map/framing.ts';
import { mergedOn } from './map/groups.ts';
import { frameAfter, outcomeText, sidesIn, turningPointText } from './report/story.ts';
import { bearersAmong, type Combatant } from './scene/bearers.ts';

const RULES = PACK.siege ?? expect.unreachable();
const BRACE: Job = { kind: 'brace', number: 5, x: 93, y: 117 };
const WAIT: BattleOrder = { order: 'wait', by: 'Mia', x: 93, y: 80 };
const ATTACK: BattleOrder = { order: 'attack', by: 'Mia', x: 66, y: 110 };
const PHONE_MAP = projectionOver(fieldOf(RULES), { width: 370, height: 229 }, 0.97);

function squad(number: number, changes: Partial<SquadView> = {}): SquadView {
  return { number, size: 5, alive: 5, at: { x: 93, y: 110 }, job: BRACE, order: null, ...changes };
}

function armyOf(squads: SquadView[], own: number | null): ArmyView {
  const truces = { truces: [], offersMade: [], offersReceived: [] };
  const choice = { plan: 'hold', reason: 'default', held: false, commands: false } as const;
  return { ...choice, ...truces, squads, own: own === null ? null : { number: own, members: [] }, seen: [] };
}

afterEach(() => {
  language.value = 'en';
});

describe('a task', () => {
  test("is the squad's order, or else the side's, or else the job", () => {
    const squads = [squad(1, { order: ATTACK }), squad(2)];
    expect(ownTaskOf({ army: armyOf(squads, 1), order: WAIT })).toBe(ATTACK);
    expect(ownTaskOf({ army: armyOf(squads, 2), order: WAIT })).toBe(WAIT);
    expect(ownTaskOf({ army: armyOf(squads, 2), order: null })).toBe(BRACE);
    expect(ownOrderOf({ army: armyOf(squads, 2), order: null })).toBeNull();
  });

  test("is only the side's order for someone who has no squad yet", () => {
    expect(ownTaskOf({ army: armyOf([squad(1)], null), order: WAIT })).toBe(WAIT);
    expect(ownTaskOf({ army: armyOf([squad(1)], null), order: null })).toBeNull();
  });

  test('names its place by a landmark, if one is near', () => {
    const guard = (x: number, y: number): Job => ({ kind: 'guard', number: 0, x, y });
    const tasks = [BRACE, guard(94, 180), guard(175, 203), guard(90, 30), ATTACK, WAIT];
    expect(tasks.map((task) => taskText(RULES, task))).toEqual([
      'Brace gate 5.',
      'Stand guard near statue 2.',
      'Stand guard in the throne room.',
      "Stand guard in the attackers' camp.",
      'Mia orders: Attack near gate 4.',
      'Mia orders: Wait at 93, 80.',
    ]);
    language.value = 'de';
    expect(taskText(RULES, guard(94, 180))).toBe('Halte Wache bei Statue 2.');
  });

  test("of bracing is explained with the pack's distance", () => {
    expect(adviceOn({ ...RULES, bracing: { ...RULES.bracing, tiles: 9 } }, BRACE)).toContain('within 9 tiles');
  });
});

describe("the army's map", () => {
  test('shows the camp, the walls and the throne room on a phone', () => {
    const outside = fieldOf(RULES)
      .map((tile) => toCanvas(PHONE_MAP, tile))
      .filter(({ x, y }) => x < 0 || y < 0 || x > PHONE_MAP.width || y > PHONE_MAP.height);
    expect(outside).toEqual([]);
  });

  test('moves apart squads that stand on one tile, and leaves out a dead one', () => {
    const squads = [...Array.from({ length: 14 }, (_, index) => squad(index + 1)), squad(15, { at: null })];
    const marks = squadMarksOf(PHONE_MAP, squads, []);
    expect(marks).toHaveLength(14);
    expect(marks[0]).toMatchObject(toCanvas(PHONE_MAP, { x: 93, y: 110 }));
    for (const mark of marks)
      expect(marks.filter((other) => withinSquare(mark, other, SQUAD_PIXELS - 1))).toEqual([mark]);
  });

  test('keeps a squad off the gate that it stands at', () => {
    const gate = { x: 93, y: 114 };
    const marks = squadMarksOf(PHONE_MAP, [squad(1)], [gate]);
    expect(marks.map((mark) => withinSquare(mark, toCanvas(PHONE_MAP, gate), SQUAD_PIXELS - 3))).toEqual([false]);
  });

  test('counts neighbours of one side together, and leaves the groups as they were', () => {
    const groups = [
      { side: 'Attack1', x: 93, y: 110, count: 2 },
      { side: 'Attack1', x: 96, y: 108, count: 9 },
      { side: 'Defense', x: 93, y: 110, count: 4 },
      { side: 'Attack1', x: 93, y: 40, count: 1 },
    ] as const;
    expect(mergedOn(PHONE_MAP, groups).map(({ count }) => count)).toEqual([11, 4, 1]);
    expect(groups[1].count).toBe(9);
  });

  test('fades a sighting, but never hides it', () => {
    expect([0, 30, 600].map((age) => sightingAlpha(ticks(age)))).toEqual([1, 0.5, 0.25]);
  });
});

describe('banners', () => {
  const group = (side: Combatant['side'], first: number, count: number, x: number): Combatant[] =>
    Array.from({ length: count }, (_, index) => ({ id: first + index, side, x, y: index % 4 }));
  const idsOf = (fighters: Combatant[], former: number[] = []): number[] =>
    bearersAmong(fighters, new Set(former)).map(({ id }) => id);

  test('go to one fighter of each side in a heap, clear of each other, and to no pair of stragglers', () => {
    const heap = [...group('Defense', 1, 9, 0), ...group('Attack1', 10, 9, 0)];
    expect(idsOf([...heap, ...group('Attack1', 20, 3, 20), ...group('Attack2', 30, 2, 0)])).toEqual([1, 13, 20]);
  });

  test('stay with their bearer', () => {
    expect(idsOf(group('Defense', 1, 9, 0), [7])).toEqual([7]);
  });
});

describe('a report', () => {
  const frames: Frame[] = [0, 10, 20].map((second) => ({ second, groups: [], health: [] }));

  test('gives the outcome', () => {
    const owners = [
      { former: 'Wolves', owner: 'Lions' },
      { former: 'Wolves', owner: 'Wolves' },
      { former: null, owner: 'Lions' },
      { former: null, owner: null },
    ];
    expect(owners.map(outcomeText)).toEqual([
      'Lions took the castle from Wolves.',
      'Wolves held the castle.',
      'Lions won the castle.',
      'Nobody won the castle.',
    ]);
  });

  test('credits a guild, a volunteer by its side, and the operator not at all', () => {
    const points: TurningPoint[] = [
      { second: 1, kind: 'gate', number: 4, side: 'Attack1', actor: 'Bo', guild: 'Lions' },
      { second: 2, kind: 'statue', number: 1, side: null, actor: '', guild: null },
      { second: 3, kind: 'throne-room', side: 'Attack2', actor: 'Ann', guild: null },
      { second: 4, kind: 'betrayal', other: 'Attack2', side: 'Attack1', actor: 'Mia', guild: 'Lions' },
    ];
    expect(points.map(turningPointText)).toEqual([
      'Gate 4 fell to Bo (Lions).',
      'Statue 1 fell.',
      'Ann (Attack 2) reached the throne room.',
      'Mia (Lions) betrayed Attack 2.',
    ]);
  });

  test('jumps to the first frame that shows a moment', () => {
    expect([0, 1, 10, 99].map((second) => frameAfter(frames, second))).toEqual([0, 1, 1, 2]);
    expect(frameAfter([], 5)).toBe(0);
  });

  test("counts each side's living, and finds the plan that held then", () => {
    const change = { side: 'Attack1', guild: 'Lions', reason: 'chosen' } as const;
    const plans: PlanChange[] = [
      { ...change, second: 0, plan: 'rush' },
      { ...change, second: 10, plan: 'feint' },
      { ...change, second: 11, plan: 'lurk' },
    ];
    const groups: Frame['groups'] = [
      [0, 1, 1, 4],
      [1, 2, 2, 5],
      [1, 9, 9, 2],
    ];
    expect(sidesIn(plans, { second: 10, groups, health: [] })).toEqual([
      { side: 'Defense', alive: 4, plan: undefined },
      { side: 'Attack1', alive: 7, plan: plans[1] },
    ]);
  });
});

test('the chat tells of plans, orders, truces and the report, and only a betrayal gets a banner', () => {
  const by = { actor: 'Mia', side: 'Attack1' } as const;
  const events: GameEvent[] = [
    { ...by, type: 'SIEGE_PLAN', plan: 'split', reason: 'stalled' },
    { ...by, type: 'SIEGE_ORDER', order: 'wait', x: 9, y: 8, squad: 2 },
    { ...by, type: 'SIEGE_ORDER', order: null, x: 0, y: 0, squad: 2 },
    { ...by, type: 'SIEGE_TRUCE', other: 'Attack2', change: 'offered' },
    { ...by, type: 'SIEGE_TRUCE', other: 'Attack2', change: 'betrayed' },
    { type: 'SIEGE_REPORT', actor: '', number: 3 },
  ];
  expect(events.map((event) => siegeLine(event, 'Ann')).map((line) => [line?.text, line?.banner])).toEqual([
    ['New plan: Split. Attack every gate of the wall at once. The last plan got nowhere.', false],
    ['Mia orders squad 2: Wait at 9, 8.', false],
    ['Mia lifts the order of squad 2.', false],
    ['Attack 1 offers Attack 2 a truce.', false],
    ['Attack 1 betrays Attack 2!', true],
    ['The report of battle 3 is ready. Press K to read it.', false],
  ]);
});
