// A zone's part in guilds: it checks the goods that go to and from a bank, and keeps badges.

import { askAll } from '../../kernel/hooks.ts';
import type { Character } from '../../protocol/bodies.ts';
import { fitsInto, goodsOf, holdsItems, isNothing } from '../../rules/goods.ts';
import type { Rule } from '../../sim/zone/commands/check.ts';
import { toRealm } from '../../sim/zone/commands/check.ts';
import type { CharacterHandlers } from '../../sim/zone/rules.ts';
import type { Zone } from '../../sim/zone/zone.ts';

export const deposit: Rule<'guild-deposit'> = (_zone, actor, command) => {
  const goods = goodsOf(command);
  if (!actor.badge) return 'no-guild';
  if (isNothing(goods)) return 'nothing-named';
  if (actor.zen < goods.zen) return 'no-zen';
  if (!holdsItems(actor.bag, goods)) return 'not-carried';
  return toRealm(actor, command, goods);
};

export const withdrawGoods: Rule<'guild-withdraw'> = (_zone, actor, command) =>
  fitsInto(actor.bag, command) ? toRealm(actor, command) : 'bags-full';

export const changeBadge: NonNullable<CharacterHandlers['badge']> = (zone, character, { badge, staged = false }) => {
  const afterwards = askAll(zone.hooks.changingBadge, zone, character, staged);
  character.badge = badge;
  for (const follow of afterwards) follow();
};

declare module '../../sim/extensions.ts' {
  interface FeatureZoneHooks {
    /** Gives what is to be done once the badge has changed. `isStaged` means that the operator has changed it. */
    changingBadge(zone: Zone, character: Character, isStaged: boolean): () => void;
  }
}
