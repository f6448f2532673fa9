import { bits, bytes, flag, list, preset, text, u8, u16be, u32le } from '../fields.ts';
import { packet } from '../layout.ts';

export const C2S = {
  GuildJoinRequest: packet('C1 50', 5, { guildMasterPlayerId: u16be(3) }),
  GuildJoinResponse: packet('C1 51', 6, { accepted: flag(3), requesterId: u16be(4) }),
  GuildListRequest: packet('C1 52', 3, {}),
  GuildKickPlayerRequest: packet('C1 53', null, { playerName: text(3, 10), securityCode: text(13) }),
  GuildMasterAnswer: packet('C1 54', 4, { showCreationDialog: flag(3) }),
  GuildCreateRequest: packet('C1 55', 44, { guildName: text(4, 8), guildEmblem: bytes(12, 32) }),
  CancelGuildCreation: packet('C1 57', 3, {}),
  GuildInfoRequest: packet('C1 66', 8, { guildId: u32le(4) }),
  GuildRoleAssignRequest: packet('C1 E1', 15, { type: preset(u8(3), 1), role: u8(4), playerName: text(5, 10) }),
  GuildRelationshipChangeRequest: packet('C1 E5', 7, {
    relationshipType: u8(3),
    requestType: u8(4),
    targetPlayerId: u16be(5),
  }),
  GuildRelationshipChangeResponse: packet('C1 E6', 8, {
    relationshipType: u8(3),
    requestType: u8(4),
    response: flag(5),
    targetPlayerId: u16be(6),
  }),
  RequestAllianceList: packet('C1 E9', 3, {}),
  RemoveAllianceGuildRequest: packet('C1 EB 01', 12, { guildName: text(4, 8) }),
};

export const S2C = {
  GuildJoinRequest: packet('C1 50', 5, { requesterId: u16be(3) }),
  GuildJoinResponse: packet('C1 51', 4, { result: u8(3) }),
  GuildList: packet('C2 52', null, {
    isInGuild: flag(4),
    totalScore: u32le(8),
    currentScore: u8(12),
    rivalGuildName: text(13, 8),
    members: list(u8(5), 24, 13, { name: text(0, 10), serverId: u8(10), serverId2: u8(11), role: u8(12) }),
  }),
  GuildKickResponse: packet('C1 53', 4, { result: u8(3) }),
  ShowGuildMasterDialog: packet('C1 54', 3, {}),
  ShowGuildCreationDialog: packet('C1 55', 3, {}),
  /** A client reads the whole of byte 3 as the result, in which 0 means that the name is taken. */
  GuildCreationResult: packet('C1 56', 5, { success: flag(3), reason: bits(3, 1, 7), error: u8(4) }),
  GuildMemberLeftGuild: packet('C1 5D', 5, { playerId: u16be(3), isGuildMaster: flag(3, 7) }),
  AssignCharacterToGuild: packet('C2 65', null, {
    members: list(u8(4), 5, 12, {
      guildId: u32le(0),
      role: u8(4),
      isPlayerAppearingNew: flag(7, 7),
      playerId: u16be(7),
    }),
  }),
  GuildInformation: packet('C1 66', 60, {
    guildId: u32le(4),
    guildType: u8(8),
    allianceGuildName: text(9, 8),
    guildName: text(17, 8),
    logo: bytes(25, 32),
  }),
  GuildRelationshipRequest: packet('C1 E5', 7, { relationshipType: u8(3), requestType: u8(4), senderId: u16be(5) }),
  GuildRelationshipChangeResult: packet('C1 E6', 8, {
    relationshipType: u8(3),
    requestType: u8(4),
    result: u8(5),
    guildMasterId: u16be(6),
  }),
  AllianceList: packet('C2 E9', null, {
    success: flag(5),
    rivalCount: u8(6),
    unionCount: u8(7),
    guilds: list(u8(4), 8, 41, { memberCount: u8(0), logo: bytes(1, 32), guildName: text(33, 8) }),
  }),
  RemoveAllianceGuildResult: packet('C1 EB 01', 7, { result: flag(4), requestType: u8(5), relationshipType: u8(6) }),
};
