// What the player may do with the castle, so that a button can say why not before it is pressed.

import type { GuildView } from '../../../../../src/features/guilds/protocol.ts';
import type { SiegeView } from '../../../../../src/features/siege/protocol/views.ts';

/** Why nothing can be upgraded, repaired or bought, whatever it costs. */
export function barToWorks(
  siege: SiegeView,
  guild: GuildView | null,
): 'not-owner' | 'not-officer' | 'in-battle' | null {
  if (!guild || guild.name !== siege.owner) return 'not-owner';
  if (guild.rank === 'member') return 'not-officer';
  return siege.state === 'Start' ? 'in-battle' : null;
}

export function isOwningMaster(siege: SiegeView, guild: GuildView | null): boolean {
  return guild?.name === siege.owner && guild.rank === 'master';
}
