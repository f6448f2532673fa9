// The packets that differ in MuMain's dialect, by OpenMU's names for them without the word "Extended".
import { bits, bytes, flag, list, preset, text, u8, u16be, u16le, u32le, u64be, u64le } from '../fields.ts';
import { packet } from '../layout.ts';

/** An item may have up to 15 bytes, for options that Muster's do not have. */
const ITEM = 5;
/** A client plays its animations at this speed, which it would otherwise take for 0. */
const SPEED = 20;
const MOST_SPEED = 200;
const UNKNOWN_SHARE = 0xff;
const NORMAL_EXPERIENCE = 1;

const slotAndItem = { itemSlot: u8(0), itemData: bytes(1, ITEM) };

export const EXTENDED_C2S = {
  ItemMoveRequest: packet('C3 24', 7, { fromStorage: u8(3), fromSlot: u8(4), toStorage: u8(5), toSlot: u8(6) }),
};

export const EXTENDED_S2C = {
  CharacterList: packet('C1 F3 00', null, {
    unlockFlags: u8(4),
    moveCnt: u8(5),
    isVaultExtended: flag(7),
    characters: list(u8(6), 8, 44, {
      slotIndex: u8(0),
      name: text(1, 10),
      level: u16le(12),
      status: bits(14, 0, 4),
      isItemBlockActive: flag(14, 4),
      appearance: bytes(15, 27),
      guildPosition: u8(42),
    }),
  }),
  CharacterInformation: packet('C3 F3 03', 92, {
    x: u8(4),
    y: u8(5),
    mapId: u16le(6),
    currentExperience: u64be(8),
    experienceForNextLevel: u64be(16),
    levelUpPoints: u16le(24),
    strength: u16le(26),
    agility: u16le(28),
    vitality: u16le(30),
    energy: u16le(32),
    leadership: u16le(34),
    currentHealth: u32le(36),
    maximumHealth: u32le(40),
    currentMana: u32le(44),
    maximumMana: u32le(48),
    currentShield: u32le(52),
    maximumShield: u32le(56),
    currentAbility: u32le(60),
    maximumAbility: u32le(64),
    money: u32le(68),
    heroState: u8(72),
    status: u8(73),
    usedFruitPoints: u16le(74),
    maxFruitPoints: u16le(76),
    usedNegativeFruitPoints: u16le(78),
    maxNegativeFruitPoints: u16le(80),
    attackSpeed: preset(u16le(82), SPEED),
    magicSpeed: preset(u16le(84), SPEED),
    maximumAttackSpeed: preset(u16le(86), MOST_SPEED),
    inventoryExtensions: u8(88),
    resets: u16le(90),
  }),
  RespawnAfterDeath: packet('C1 F3 04', 36, {
    positionX: u8(4),
    positionY: u8(5),
    mapNumber: u8(6),
    direction: u8(7),
    currentHealth: u32le(8),
    currentMana: u32le(12),
    currentShield: u32le(16),
    currentAbility: u32le(20),
    experience: u64le(24),
    money: u32le(32),
  }),
  CharacterLevelUpdate: packet('C1 F3 05', 32, {
    level: u16le(4),
    levelUpPoints: u16le(6),
    maximumHealth: u32le(8),
    maximumMana: u32le(12),
    maximumShield: u32le(16),
    maximumAbility: u32le(20),
    fruitPoints: u16le(24),
    maximumFruitPoints: u16le(26),
    negativeFruitPoints: u16le(28),
    maximumNegativeFruitPoints: u16le(30),
  }),
  /** With no amount, it is a refusal. */
  CharacterStatIncreaseResponse: packet('C1 F3 06', 24, {
    attribute: u8(4),
    addedAmount: u16le(6),
    updatedMaximumHealth: u32le(8),
    updatedMaximumMana: u32le(12),
    updatedMaximumShield: u32le(16),
    updatedMaximumAbility: u32le(20),
  }),
  AddCharacterToScope: packet('C2 12', null, {
    id: u16le(4),
    currentPositionX: u8(6),
    currentPositionY: u8(7),
    targetPositionX: u8(8),
    targetPositionY: u8(9),
    rotation: bits(10, 4, 4),
    heroState: bits(10, 0, 4),
    attackSpeed: preset(u16le(12), SPEED),
    magicSpeed: preset(u16le(14), SPEED),
    name: text(16, 10),
    appearance: bytes(26, 27),
    effects: list(u8(53), 54, 1, { id: u8(0) }),
  }),
  ObjectWalked: packet('C1 D4', null, {
    objectId: u16be(3),
    sourceX: u8(5),
    sourceY: u8(6),
    targetX: u8(7),
    targetY: u8(8),
    targetRotation: bits(9, 4, 4),
    stepCount: bits(9, 0, 4),
    stepData: bytes(10),
  }),
  ObjectHit: packet('C1 11', 16, {
    kind: bits(3, 0, 4),
    isRageFighterStreakHit: flag(3, 4),
    isRageFighterStreakFinalHit: flag(3, 5),
    isDoubleDamage: flag(3, 6),
    isTripleDamage: flag(3, 7),
    objectId: u16le(4),
    healthStatus: preset(u8(6), UNKNOWN_SHARE),
    shieldStatus: u8(7),
    healthDamage: u32le(8),
    shieldDamage: u32le(12),
  }),
  ExperienceGained: packet('C3 16', 16, {
    type: preset(u8(3), NORMAL_EXPERIENCE),
    addedExperience: u32le(4),
    damageOfLastHit: u32le(8),
    killedObjectId: u16le(12),
    killerObjectId: u16le(14),
  }),
  CurrentStats: packet('C1 26 FF', 24, {
    health: u32le(4),
    shield: u32le(8),
    mana: u32le(12),
    ability: u32le(16),
    attackSpeed: preset(u16le(20), SPEED),
    magicSpeed: preset(u16le(22), SPEED),
  }),
  MaximumStats: packet('C1 26 FE', 20, { health: u32le(4), shield: u32le(8), mana: u32le(12), ability: u32le(16) }),
  ItemConsumptionFailed: packet('C1 26 FD', 12, { health: u32le(4), shield: u32le(8) }),
  MoneyDropped: packet('C1 2F', 12, {
    isFreshDrop: flag(3),
    id: u16le(4),
    positionX: u8(6),
    positionY: u8(7),
    amount: u32le(8),
  }),

  // These differ only in the items that they hold.
  ItemsDropped: packet('C2 20', null, {
    items: list(u8(4), 5, 4 + ITEM, {
      id: u16be(0),
      isFreshDrop: flag(0, 7),
      positionX: u8(2),
      positionY: u8(3),
      itemData: bytes(4, ITEM),
    }),
  }),
  ItemAddedToInventory: packet('C3 22', 4 + ITEM, { inventorySlot: u8(3), itemData: bytes(4, ITEM) }),
  ItemMoved: packet('C3 24', 5 + ITEM, { targetStorageType: u8(3), targetSlot: u8(4), itemData: bytes(5, ITEM) }),
  ItemMoveRequestFailed: packet('C3 24 FF', 5 + ITEM, { itemData: bytes(5, ITEM) }),
  CharacterInventory: packet('C4 F3 10', null, { items: list(u8(5), 6, 1 + ITEM, slotAndItem) }),
  StoreItemList: packet('C2 31', null, { type: u8(4), items: list(u8(5), 6, 1 + ITEM, slotAndItem) }),
  ItemBought: packet('C1 32', 4 + ITEM, { inventorySlot: u8(3), itemData: bytes(4, ITEM) }),
  TradeItemAdded: packet('C1 39', 4 + ITEM, { toSlot: u8(3), itemData: bytes(4, ITEM) }),
};
