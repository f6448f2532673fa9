import { expect, it } from 'vitest';
import { NEVER } from '../kernel/time.ts';
import { AFTER_FIGHTS, CREDITS } from './migrations.ts';

it('keeps what 0.1.0 stored of fights and of the castle', () => {
  expect(AFTER_FIGHTS.up({ name: 'Ann', health: 7 })).toEqual({
    name: 'Ann',
    health: 7,
    petHealth: 1,
    healthBeforeDuel: 7,
    respiteUntil: 0,
    leavesAt: NEVER,
  });
  expect(ADMITTED.up({ shots: [], garrison: [4] })).toEqual({ shots: [], admitted: { 4: 'Defense' } });
  const foes = [0, 9].map((damage, id) => ({ id, threat: 3, damage }));
  expect(CREDITS.up({ monsters: [{ foes }] }).monsters).toEqual([
    { foes: [0, 1].map((id) => ({ id, threat: 3 })), credits: [{ id: 1, damage: 9, support: 0 }] },
  ]);
});
