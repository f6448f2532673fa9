import { expect, test } from 'vitest';
import { PACK } from '../../../src/game/test-support.ts';
import { SLOT_KEYS } from '../input/slot-keys.ts';
import { hotbarOf } from './hotbar.ts';

const FIRST_FIVE = {
  knight: 'mighty-strike challenge shield-bash steel-circle stand-fast',
  priest: 'smite mend lingering-grace rekindle veil-of-light',
  mage: 'fireball frost-bolt rime-ring mirror-ward forked-lightning',
  ranger: 'aimed-shot call-pet adder-arrow hobbling-shot volley',
};

function barOf(spec, level): string[] {
  const me = { value: { class: spec.class, spec: spec.id, level } };
  const slots = hotbarOf({ codex: PACK, me, self: { value: { talents: [], gear: {}, bag: [] } } });
  return slots.map((slot) => (slot.kind === 'ability' ? slot.ability.id : slot.kind));
}

test.each([...PACK.specs.values()])('every ability of $id has a key, which no level changes', (spec) => {
  const full = barOf(spec, 85);
  expect(full.slice(0, 8).join(' ')).toBe(`${FIRST_FIVE[spec.class]} potion food drink`);
  expect(full.length).toBeLessThanOrEqual(SLOT_KEYS.length);
  for (const level of [1, 10, 40]) expect(full.slice(0, barOf(spec, level).length)).toEqual(barOf(spec, level));
});
