import type { Translator, WorldContext } from '../session/world-context.ts';
import { guildAlliances } from './alliances.ts';
import { guildBadges } from './badges.ts';
import { guildFounding } from './founding.ts';
import { guildJoining } from './joining.ts';
import { guildRoster } from './roster.ts';

export function guildTranslators(world: WorldContext): Translator[] {
  return [guildFounding, guildJoining, guildRoster, guildBadges, guildAlliances].map((translator) => translator(world));
}
