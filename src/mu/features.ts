import { inventory } from './goods/inventory.ts';
import { receipts } from './goods/receipts.ts';
import { shops } from './goods/shops.ts';
import { spoils } from './goods/spoils.ts';
import { guildFeatures } from './guild/features.ts';
import { party } from './party.ts';
import { firstSwitch } from './siege/crown.ts';
import { siegeFeatures } from './siege/features.ts';
import { type Feature, on, type Stay } from './stay.ts';
import { C2S } from './wire/packets.ts';
import { chat } from './world/chat.ts';
import { combat } from './world/combat.ts';
import { gestures } from './world/gestures.ts';
import { respawning } from './world/respawning.ts';
import { scope } from './world/scope.ts';
import { skills } from './world/skills.ts';
import { vitals } from './world/vitals.ts';
import { walking } from './world/walking.ts';
import { warps } from './world/warps.ts';

/** In the order in which a client expects their packets on entering the world. */
export function featuresOf(stay: Stay): Feature[] {
  const features: Feature[] = [
    vitals(stay),
    inventory(stay),
    skills(stay),
    respawning(stay),
    combat(stay),
    firstSwitch(stay),
    scope(stay, (entities) => {
      for (const feature of features) feature.appeared?.(entities);
    }),
    ...guildFeatures(stay),
    ...siegeFeatures(stay),
    walking(stay),
    warps(stay),
    gestures(stay),
    spoils(stay),
    receipts(stay),
    party(stay),
    chat(stay),
    // Last, as any NPC will give its greeting.
    shops(stay),
  ];
  const talking = on(C2S.TalkToNpcRequest, async ({ npcId }) => {
    const entity = stay.entity(npcId);
    if (entity) for (const feature of features) if (await feature.talk?.(entity)) return;
  });
  return [...features, { handlers: [talking] }];
}
