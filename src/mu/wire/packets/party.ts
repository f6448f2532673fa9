import { bits, flag, list, text, u8, u16be, u32le } from '../fields.ts';
import { packet } from '../layout.ts';

export const C2S = {
  PartyInviteRequest: packet('C1 40', 5, { targetPlayerId: u16be(3) }),
  PartyInviteResponse: packet('C1 41', 6, { accepted: flag(3), requesterId: u16be(4) }),
  PartyListRequest: packet('C1 42', 3, {}),
  PartyPlayerKickRequest: packet('C1 43', 4, { playerIndex: u8(3) }),
};

export const S2C = {
  PartyRequest: packet('C1 40', 5, { requesterId: u16be(3) }),
  PartyList: packet('C1 42 01', null, {
    members: list(u8(4), 5, 24, {
      name: text(0, 10),
      index: u8(10),
      mapId: u8(11),
      positionX: u8(12),
      positionY: u8(13),
      currentHealth: u32le(16),
      maximumHealth: u32le(20),
    }),
  }),
  RemovePartyMember: packet('C1 43', 4, { index: u8(3) }),
  PartyHealthUpdate: packet('C1 44', null, {
    members: list(u8(3), 4, 1, { index: bits(0, 4, 4), value: bits(0, 0, 4) }),
  }),
};
