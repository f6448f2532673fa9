import type { WorldMap } from '../../../content/world-map.ts';
import type { Guild, GuildInvitation, Invitation, Member, Party, QueueEntry, SiegeBook } from '../../realm/state.ts';

export type MemberRecord = Readonly<Omit<Member, 'stored' | 'account'>>;
export type PartyRecord = Readonly<Party>;
export type GuildRecord = Readonly<Guild>;

/** What the planner may know of the realm. */
export interface Bulletin {
  readonly seed: number;
  readonly tick: number;
  readonly clock: number;
  readonly invitations: readonly Readonly<Invitation>[];
  readonly queue: readonly Readonly<QueueEntry>[];
  readonly browserLevelSpread: number;
  readonly members: readonly MemberRecord[];
  readonly guilds: readonly GuildRecord[];
  readonly guildInvitations: readonly Readonly<GuildInvitation>[];
  readonly siege: Readonly<SiegeBook>;
  /** When the battle that is on, or the next, starts; null while the operator holds the state. */
  readonly comingBattle: number | null;
  /** The most guilds in an alliance. */
  readonly allianceSize: number;
  guild(id: number): GuildRecord | undefined;
  mayTakeOver(guild: GuildRecord, id: number): boolean;
  member(id: number): MemberRecord | undefined;
  party(id: number): PartyRecord | undefined;
  /** Whether a dungeon or raid would admit the character as one of this leader's group. */
  wouldAdmit(id: number, leader: number, map: WorldMap): boolean;
}
