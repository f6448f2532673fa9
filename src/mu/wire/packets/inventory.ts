import { bits, bytes, flag, list, preset, scattered, u8, u16be, u32be, u32le } from '../fields.ts';
import { packet } from '../layout.ts';

export const C2S = {
  PickupItemRequest: packet('C3 22', 5, { itemId: u16be(3) }),
  DropItemRequest: packet('C3 23', 6, { targetX: u8(3), targetY: u8(4), itemSlot: u8(5) }),
  ItemMoveRequest: packet('C3 24', 19, {
    fromStorage: u8(3),
    fromSlot: u8(4),
    itemData: bytes(5, 12),
    toStorage: u8(17),
    toSlot: u8(18),
  }),
  ConsumeItemRequest: packet('C3 26', 6, { itemSlot: u8(3), targetSlot: u8(4), fruitConsumption: u8(5) }),
  InventoryRequest: packet('C3 F3 10', 4, {}),
  TalkToNpcRequest: packet('C3 30', 5, { npcId: u16be(3) }),
  CloseNpcRequest: packet('C1 31', 3, {}),
  BuyItemFromNpcRequest: packet('C3 32', 4, { itemSlot: u8(3) }),
  SellItemToNpcRequest: packet('C3 33', 4, { itemSlot: u8(3) }),
  VaultMoveMoneyRequest: packet('C1 81', 8, { isWithdrawal: flag(3), amount: u32le(4) }),
  VaultClosed: packet('C1 82', 3, {}),
};

export const S2C = {
  ItemsDropped: packet('C2 20', null, {
    items: list(u8(4), 5, 16, {
      id: u16be(0),
      isFreshDrop: flag(0, 7),
      positionX: u8(2),
      positionY: u8(3),
      itemData: bytes(4, 12),
    }),
  }),
  MoneyDropped: packet('C2 20', 21, {
    itemCount: preset(u8(4), 1),
    id: u16be(5),
    isFreshDrop: flag(5, 7),
    positionX: u8(7),
    positionY: u8(8),
    moneyNumber: preset(u8(9), 15),
    // OpenMU's table has four bytes in a row here, but clients read these three.
    amount: scattered(10, 11, 13),
    moneyGroup: preset(bits(14, 4, 4), 14),
  }),
  ItemDropRemoved: packet('C2 21', null, { itemData: list(u8(4), 5, 2, { id: u16be(0) }) }),
  ItemAddedToInventory: packet('C3 22', 16, { inventorySlot: u8(3), itemData: bytes(4, 12) }),
  ItemPickUpRequestFailed: packet('C3 22', 4, { failReason: u8(3) }),
  InventoryMoneyUpdate: packet('C3 22 FE', 8, { money: u32be(4) }),
  ItemDropResponse: packet('C1 23', 5, { success: flag(3), inventorySlot: u8(4) }),
  ItemMoved: packet('C3 24', 17, { targetStorageType: u8(3), targetSlot: u8(4), itemData: bytes(5, 12) }),
  ItemMoveRequestFailed: packet('C3 24 FF', 17, { itemData: bytes(5, 12) }),
  ItemConsumptionFailed: packet('C1 26 FD', 9, { health: u16be(4), shield: u16be(7) }),
  ItemRemoved: packet('C1 28', 5, { inventorySlot: u8(3), trueFlag: preset(u8(4), 1) }),
  ItemDurabilityChanged: packet('C1 2A', 6, { inventorySlot: u8(3), durability: u8(4), byConsumption: flag(5) }),
  CharacterInventory: packet('C4 F3 10', null, {
    items: list(u8(5), 6, 13, { itemSlot: u8(0), itemData: bytes(1, 12) }),
  }),
  NpcWindowResponse: packet('C3 30', 11, { window: u8(3) }),
  StoreItemList: packet('C2 31', null, {
    type: u8(4),
    items: list(u8(5), 6, 13, { itemSlot: u8(0), itemData: bytes(1, 12) }),
  }),
  ItemBought: packet('C1 32', 16, { inventorySlot: u8(3), itemData: bytes(4, 12) }),
  NpcItemBuyFailed: packet('C1 32 FF', 4, {}),
  NpcItemSellResult: packet('C3 33', 8, { success: flag(3), money: u32le(4) }),
  NpcItemSellAborted: packet('C3 33 FE', 8, {}),
  VaultMoneyUpdate: packet('C1 81', 12, { success: flag(3), vaultMoney: u32le(4), inventoryMoney: u32le(8) }),
  VaultClosed: packet('C1 82', 3, {}),
};
