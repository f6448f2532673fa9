// What the siege adds to the core's protocol.
import type { z } from 'zod';
import type { SIEGE_REFUSALS, siegeCommandSchema } from './protocol/commands.ts';
import type { SiegeEvent } from './protocol/events.ts';
import type { siegeInputSchema, siegeMessageSchema } from './protocol/messages.ts';
import type { Side } from './protocol/sides.ts';
import type { CastleView, SiegeView } from './protocol/views.ts';

declare module '../../protocol/extensions.ts' {
  interface ZenCauses {
    siege: 'castle-prizes' | 'castle-works' | 'lost-treasuries';
  }
  interface Commands {
    siege: z.output<typeof siegeCommandSchema>;
  }
  interface Messages {
    siege: z.output<typeof siegeMessageSchema>;
  }
  interface Inputs {
    siege: z.output<typeof siegeInputSchema>;
  }
  interface Events {
    siege: SiegeEvent;
  }
  interface Refusals {
    siege: keyof typeof SIEGE_REFUSALS;
  }
  interface CharacterViewFields {
    /** While sides replace factions here. */
    side: Side | null;
  }
  interface ViewFields {
    siege: SiegeView | null;
    castle: CastleView | null;
  }
  interface StructureViewFields {
    side: Side;
    /** Of a gate: the share of each blow that its defenders keep off it. */
    braced: number;
  }
}
