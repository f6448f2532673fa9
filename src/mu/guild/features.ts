import type { Feature, Stay } from '../stay.ts';
import { guildAlliances } from './alliances.ts';
import { guildBadges } from './badges.ts';
import { guildFounding } from './founding.ts';
import { guildJoining } from './joining.ts';
import { guildRoster } from './roster.ts';

export function guildFeatures(stay: Stay): Feature[] {
  return [guildFounding, guildJoining, guildRoster, guildBadges, guildAlliances].map((feature) => feature(stay));
}
