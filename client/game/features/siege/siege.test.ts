import { expect, test } from 'vitest';
import type { WorkRecord } from '../../../../src/features/siege/protocol/castle.ts';
import type { Side } from '../../../../src/features/siege/protocol/sides.ts';
import type { CastleView, HolderView, SiegeView } from '../../../../src/features/siege/protocol/views.ts';
import { PACK } from '../../../../src/game/test-support.ts';
import type { GameEvent } from '../../../../src/protocol/events.ts';
import { linesOf } from '../../messages/event-lines.ts';
import { MessageLog } from '../../messages/message-log.ts';
import { wayBetween } from '../travel/route-finding.ts';
import { objectiveOf } from './battle/objectives.ts';
import { huntTollOf, withTax } from './castle/taxes.ts';
import { siegeLine } from './lines.ts';
import { SIEGE_TEXT } from './text/text.ts';

const RULES = PACK.siege ?? expect.unreachable();
const IN_CAMP = { id: 1, x: 90, y: 30 };
const BY_THE_THRONE = { id: 1, x: 175, y: 203 };

function works(...fallen: string[]): WorkRecord[] {
  const levels = { maxHealth: 10, defense: 0, defenseLevel: 0, lifeLevel: 0, regenLevel: 0 };
  return (['gate', 'statue'] as const).flatMap((kind) =>
    RULES[kind].posts.map((_, index) => {
      const alive = !fallen.includes(`${kind} ${index + 1}`);
      return { kind, number: index + 1, alive, open: !alive, health: alive ? 10 : 0, ...levels };
    }),
  );
}

function objective(side: Side | null, battle: Partial<CastleView>, me = IN_CAMP) {
  const crown = { state: 'locked', holder: null, progress: {} } as const;
  const quiet = { structures: works(), crown, switches: [null, null] };
  return objectiveOf(RULES, { state: 'Start', side, owner: null }, { ...quiet, ...battle }, me);
}

test('attackers are led through wall after wall to the statue and the portal', () => {
  const fallen = ['gate 6', 'gate 2', 'gate 1', 'statue 1'];
  const objectives = [0, 1, 2, 3, 4].map((count) =>
    objective('Attack1', { structures: works(...fallen.slice(0, count)) }),
  );
  expect(objectives.map(({ text }) => text)).toEqual([
    'Break gate 4, 5 or 6.',
    'Break gate 2 or 3.',
    'Break gate 1.',
    'Bring down statue 1. It bars the throne room.',
    'Stand on both switches in the throne room.',
  ]);
  expect(objectives[4]?.at).toEqual({ x: 167, y: 194 });
});

test('an open gate sends attackers on to the next wall, and defenders to that gate', () => {
  const structures = works().map((work) => ({ ...work, open: work.kind === 'gate' && work.number === 6 }));
  expect(objective('Attack1', { structures }).text).toBe('Break gate 2 or 3.');
  expect(objective('Defense', { structures })).toEqual({ text: 'Guard gate 4, 5 or 6.', at: { x: 119, y: 117 } });
});

test('an attacker who is shut in goes on, and a defender in the throne room is sent to the wall', () => {
  expect(objective('Attack1', {}, { id: 1, x: 93, y: 140 }).text).toBe('Break gate 2 or 3.');
  expect(objective('Defense', {}, BY_THE_THRONE).text).toBe('Guard gate 4, 5 or 6.');
});

test('the chat keeps only the latest news of each switch and of the crown', () => {
  const messages = new MessageLog();
  const events = Array.from({ length: 40 }, (_, n): GameEvent[] => [
    { type: 'SWITCH_CHANGED', actor: `Bo${n}`, number: 1 + (n % 2), held: true, side: 'Attack1' },
    { type: 'CROWN_TAKEN', actor: `Cy${n}`, guild: null },
  ]).flat();
  for (const line of linesOf([{ lineOf: siegeLine }], { codex: PACK }, events, 'Ann')) messages.write(line);
  expect(messages.lines.value.map(({ text }) => text)).toEqual([
    'Bo38 holds switch 1 for Attack 1.',
    'Bo39 holds switch 2 for Attack 1.',
    'Cy39 stands on the crown!',
  ]);
});

test('both sides are sent to the weakest gate, each to its own side of it', () => {
  const structures = works().map((work) => (work.kind === 'gate' && work.number === 6 ? { ...work, health: 3 } : work));
  expect(objective('Attack2', { structures }).at).toEqual({ x: 119, y: 112 });
  expect(objective('Defense', { structures }).at).toEqual({ x: 119, y: 117 });
});

test('an unlocked crown calls its own side to it, and everyone else to the switches', () => {
  const switches: HolderView[] = [2, 3].map((id) => ({ id, name: 'Bo', side: 'Attack1' }));
  const battle = { switches, crown: { state: 'idle', holder: null, progress: {} } } as const;
  expect(objective('Attack1', battle, BY_THE_THRONE)).toEqual({
    text: SIEGE_TEXT.objectives.takeCrown,
    at: { x: 176, y: 212 },
  });
  expect(objective('Attack1', battle, { ...BY_THE_THRONE, id: 2 })).toEqual({ text: SIEGE_TEXT.objectives.keepSwitch });
  expect(objective('Attack2', battle, BY_THE_THRONE).text).toBe(SIEGE_TEXT.objectives.takeSwitches);
  expect(objective('Defense', battle, BY_THE_THRONE).text).toBe(SIEGE_TEXT.objectives.clearSwitch);
});

test('the way to the castle costs nothing', () => {
  const way = (from: string) => wayBetween({ codex: PACK, maps: PACK.maps }, 'dawn', from, RULES.map);
  expect(way('larkmead')?.map(({ destination }) => destination.id)).toEqual(['dawn-capital', 'free-city', 'castle']);
  expect(way('mournvale')?.map(({ link }) => link.kind)).toEqual(['portal', 'portal', 'portal']);
  expect(way(RULES.map)).toEqual([]);
});

test("prices include the owner's tax, but not for its own house", () => {
  const siege: SiegeView = {
    state: 'Idle1',
    endsAt: null,
    battleAt: null,
    registrations: [],
    sides: [],
    side: null,
    volunteer: false,
    owner: 'Lions',
    taxes: { shop: 3, repairs: 1, hunt: 20_000 },
    exempt: false,
    huntOpen: true,
    treasury: null,
  };
  expect([withTax(siege, 'shop', 250), withTax(siege, 'repairs', 250)]).toEqual([257, 252]);
  expect(withTax({ ...siege, exempt: true }, 'shop', 250)).toBe(250);
  expect([siege, { ...siege, exempt: true }, { ...siege, owner: null, exempt: true }].map(huntTollOf)).toEqual([
    'Fee: 20,000 Zen',
    '',
    "For the castle's owner",
  ]);
});

test('only great news gets a banner, and bookkeeping gets no line', () => {
  const events: GameEvent[] = [
    { type: 'SIEGE_STATE', actor: '', state: 'Start' },
    { type: 'GATE_MOVED', actor: '', number: 1, open: false },
    { type: 'CASTLE_RECORDED', actor: '' },
    { type: 'SWITCH_CHANGED', actor: 'Bo', number: 2, held: true, side: 'Attack1' },
    { type: 'SIEGE_ENDED', actor: '', guild: 'Lions', taken: false, contested: true },
  ];
  expect(
    linesOf([{ lineOf: siegeLine }], { codex: PACK }, events, 'Ann').map(({ text, banner }) => [text, banner]),
  ).toEqual([
    ['The battle for the castle begins!', true],
    ['Bo holds switch 2 for Attack 1.', false],
    ['Lions has held the castle!', true],
  ]);
});

test('a countdown is as exact as its length calls for', () => {
  expect([-5, 61_000, 3_599_000, 5_400_000, 180_000_000].map(SIEGE_TEXT.countdown)).toEqual([
    '0:00',
    '1:01',
    '59:59',
    '1 h 30 min',
    '2 d 2 h',
  ]);
});
