import { expect, it } from 'vitest';
import { loadPack } from '../load-pack.ts';
import { complaintsOf, folderWith } from '../test-support.ts';
import { TINY_PACK } from '../tiny-test-support.ts';

const ability = (owner: string, effect: string): string =>
  `- { id: kick, name: Kick, description: Kicks., class: ${owner}, icon: ore, visual: bash, target: enemy, effects: [${effect}] }\n`;

it('refuses an aura where it would do nothing, or undo a mechanic', () => {
  const dir = folderWith({
    ...TINY_PACK,
    'abilities.yaml': ability('monk', '{ type: consume, aura: slow }'),
    'auras.yaml': '- { id: hex, name: Hex, description: Bad., icon: ore, seconds: 5 }\n',
    'monsters.yaml':
      '- { id: wolf, name: Wolf, creature: wolf, colour: "#555555", mechanics: [{ type: pulse, everySeconds: 9, aura: hex }] }\n',
  });
  expect(complaintsOf(dir, () => loadPack(dir))).toEqual([
    expect.stringContaining('there is no aura "slow"'),
    expect.stringContaining('aura: is only for "dispel", "purge" and "swap"'),
  ]);
});

it("leaves a pack's ability its MU number, which an inherited one of its class has too", () => {
  const { mu } = loadPack(
    folderWith({
      'pack.yaml': 'name: Mine\nextends: default\n',
      'abilities.yaml': ability('knight', '{ type: damage, power: 1 }'),
      'mu.yaml': 'skills: { kick: 22 }\n',
    }),
  );
  expect([mu?.skills.kick, mu?.skills['shield-rim'], mu?.skills.headlong]).toEqual([22, undefined, 44]);
});
