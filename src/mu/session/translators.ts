import { guildTranslators } from '../guild/translators.ts';
import { inventory } from '../items/inventory.ts';
import { loot } from '../items/loot.ts';
import { receipts } from '../items/receipts.ts';
import { rolls } from '../items/rolls.ts';
import { shops } from '../items/shops.ts';
import { trade } from '../items/trade.ts';
import { vault } from '../items/vault.ts';
import { firstSwitch } from '../siege/crown.ts';
import { siegeTranslators } from '../siege/translators.ts';
import { C2S } from '../wire/packets.ts';
import { bosses } from '../world/bosses.ts';
import { builds } from '../world/builds.ts';
import { chat } from '../world/chat.ts';
import { combat } from '../world/combat.ts';
import { gestures } from '../world/gestures.ts';
import { party } from '../world/party.ts';
import { pluginWindows } from '../world/plugin-windows.ts';
import { respawning } from '../world/respawning.ts';
import { scope } from '../world/scope.ts';
import { skills } from '../world/skills.ts';
import { vitals } from '../world/vitals.ts';
import { walking } from '../world/walking.ts';
import { warps } from '../world/warps.ts';
import { on, type Translator, type WorldContext } from './world-context.ts';

/** In the order in which a client expects their packets on entering the world. */
export function translatorsOf(world: WorldContext): Translator[] {
  const translators: Translator[] = [
    vitals(world),
    // Before the bag, which it lists anew when a trade ends.
    trade(world),
    inventory(world),
    skills(world),
    respawning(world),
    combat(world),
    firstSwitch(world),
    scope(world, (entities) => {
      for (const translator of translators) translator.appeared?.(entities);
    }),
    ...guildTranslators(world),
    ...siegeTranslators(world),
    walking(world),
    warps(world),
    gestures(world),
    loot(world),
    vault(world),
    receipts(world),
    party(world),
    chat(world),
    builds(world),
    rolls(world),
    bosses(world),
    pluginWindows(world),
    // Last, as any NPC will give its greeting.
    shops(world),
  ];
  const talking = on(C2S.TalkToNpcRequest, async ({ npcId }) => {
    const entity = world.entity(npcId);
    for (const translator of translators) {
      if (!entity) translator.talkToProp?.(npcId);
      else if (await translator.talk?.(entity)) return;
    }
  });
  return [...translators, { handlers: [talking] }];
}
