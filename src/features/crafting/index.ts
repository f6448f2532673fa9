// Professions: gathering, crafting and fishing.
import { craft } from './zone.ts';
import type { Feature } from '../../sim/feature.ts';
import { craftingZoneSchema } from './zone.ts';
import { craftingCommandSchema } from './protocol.ts';
import { CRAFTING_ENTRIES } from './typed.ts';
import { CRAFTING_REFUSALS } from './protocol.ts';
import { gather } from './zone.ts';
import { fish } from './zone.ts';
import { learn } from './zone.ts';
import { finishGathering } from './zone.ts';
import { finishCrafting } from './zone.ts';
import { finishFishing } from './zone.ts';
import { nodeViews } from './zone.ts';
import { profession } from './bot.ts';
import { CHAOS } from './chaos.ts';

export const crafting: Feature = {
  name: 'crafting',
version: 1, dependsOn: ['chat'],
state: { zone: { schema: craftingZoneSchema, initial: ({ map }) => ({ nodesBackAt: map.nodes.map(() => 0) }) } },
schemas: { commands: craftingCommandSchema }, typed: CRAFTING_ENTRIES, refusals: CRAFTING_REFUSALS, events: CRAFTING_EVENTS,
commands: { gather, craft, fish, learn },
tasks: { gather: finishGathering, craft: finishCrafting, fish: finishFishing },
views: { scenery: nodeViews },
intents: [{ intent: 'profession', plan: profession }],
chaos: CHAOS,
};
