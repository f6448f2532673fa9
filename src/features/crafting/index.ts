// Professions: gathering, crafting and fishing.

import type { Feature } from '../../sim/feature.ts';
import { profession } from './bot.ts';
import { CHAOS } from './chaos.ts';
import { CRAFTING_EVENTS, CRAFTING_REFUSALS, craftingCommandSchema } from './protocol.ts';
import { CRAFTING_ENTRIES } from './typed.ts';
import {
  craft,
  craftingZoneSchema,
  finishCrafting,
  finishFishing,
  finishGathering,
  fish,
  gather,
  learn,
  nodeViews,
} from './zone.ts';

export { craftSomething } from './bot.ts';

export const crafting: Feature = {
  name: 'crafting',
  version: 1,
  dependsOn: ['chat'],
  state: { zone: { schema: craftingZoneSchema, initial: ({ map }) => ({ nodesBackAt: map.nodes.map(() => 0) }) } },
  schemas: { commands: craftingCommandSchema },
  typed: CRAFTING_ENTRIES,
  refusals: CRAFTING_REFUSALS,
  events: CRAFTING_EVENTS,
  commands: { gather, craft, fish, learn },
  tasks: { gather: finishGathering, craft: finishCrafting, fish: finishFishing },
  views: { scenery: nodeViews },
  intents: [{ intent: 'profession', plan: profession }],
  chaos: CHAOS,
};
