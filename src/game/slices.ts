// All that the engine stores, and how each part has changed. A change to one of these schemas needs a step here.
import { ordersSchema } from '../sim/bots/orders.ts';
import { pilotSchema } from '../sim/bots/pilot/state.ts';
import { plannerStateSchema } from '../sim/bots/planner/state.ts';
import { type Slice, type Step, versionsOf } from '../kernel/slices.ts';
import { characterSchema } from '../protocol/bodies.ts';
import { commandSchema } from '../protocol/commands.ts';
import { inputSchema } from '../protocol/inputs.ts';
import { guildSchema, memberSchema, realmStateSchema, siegeBookSchema } from '../sim/realm/state.ts';
import { castleStateSchema, zoneStateSchema } from '../sim/zone/state.ts';
import { holdingSchema } from '../sim/engine/holdings/holdings.ts';
import { mailSchema } from '../sim/engine/mail.ts';
import { snapshotSchema } from '../sim/engine/stored/snapshot.ts';
import { ADMITTED, AFTER_FIGHTS, CREDITS, renamed, STATUS_MESSAGE } from '../sim/engine/stored/fight-steps.ts';

const WIDENED: Step = { change: 'It allows more, and all that was stored still fits.', up: (old) => old };

export const SLICES: readonly Slice[] = [
  { name: 'snapshot', schema: snapshotSchema, steps: [renamed('sites', 'zones')] },
  { name: 'realm', schema: realmStateSchema, steps: [WIDENED] },
  { name: 'member', schema: memberSchema, steps: [WIDENED] },
  { name: 'guild', schema: guildSchema, steps: [] },
  { name: 'siege', schema: siegeBookSchema, steps: [] },
  { name: 'zone', schema: zoneStateSchema, steps: [CREDITS, renamed('decree', 'siegeStatus')] },
  { name: 'castle', schema: castleStateSchema, steps: [WIDENED, ADMITTED] },
  { name: 'character', schema: characterSchema, steps: [WIDENED, AFTER_FIGHTS] },
  { name: 'planner', schema: plannerStateSchema, steps: [] },
  { name: 'pilot', schema: pilotSchema, steps: [WIDENED] },
  { name: 'orders', schema: ordersSchema, steps: [WIDENED] },
  { name: 'mail', schema: mailSchema, steps: [WIDENED, STATUS_MESSAGE] },
  { name: 'holding', schema: holdingSchema, steps: [] },
  { name: 'input', schema: inputSchema, steps: [WIDENED] },
  { name: 'command', schema: commandSchema, steps: [WIDENED] },
];

export const VERSIONS = versionsOf(SLICES);
