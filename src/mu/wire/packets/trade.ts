import { bytes, flag, text, u8, u16be, u32le } from '../fields.ts';
import { packet } from '../layout.ts';

export const C2S = {
  TradeRequest: packet('C3 36', 5, { playerId: u16be(3) }),
  TradeRequestResponse: packet('C1 37', 4, { tradeAccepted: flag(3) }),
  SetTradeMoney: packet('C1 3A', 8, { amount: u32le(4) }),
  TradeButtonStateChange: packet('C1 3C', 4, { isChecked: flag(3) }),
  TradeCancel: packet('C1 3D', 3, {}),
};

export const S2C = {
  // A client reads the name up to a zero, so there is one after it.
  TradeRequest: packet('C3 36', 14, { name: text(3, 10) }),
  TradeRequestAnswer: packet('C1 37', 20, {
    accepted: flag(3),
    name: text(4, 10),
    tradePartnerLevel: u16be(14),
    guildId: u32le(16),
  }),
  TradeItemRemoved: packet('C1 38', 4, { slot: u8(3) }),
  TradeItemAdded: packet('C1 39', 16, { toSlot: u8(3), itemData: bytes(4, 12) }),
  TradeMoneySetResponse: packet('C1 3A', 4, { success: flag(3) }),
  TradeMoneyUpdate: packet('C1 3B', 8, { moneyAmount: u32le(4) }),
  TradeButtonStateChanged: packet('C1 3C', 4, { state: u8(3) }),
  TradeFinished: packet('C1 3D', 4, { result: u8(3) }),
};
