// The bytes of an item and of a character's appearance, in each dialect.

export interface ItemCode {
  group: number;
  number: number;
  level: number;
}

export const EQUIPMENT = { rightHand: 0, leftHand: 1, helm: 2, armor: 3, pants: 4, gloves: 5, boots: 6, pendant: 9 };

export function itemBytes({ group, number, level }: ItemCode, durability: number): Buffer {
  const item = Buffer.alloc(12, 0xff);
  item.set([number & 0xff, level << 3, Math.min(255, durability), (number >> 8) << 7, 0, group << 4, 0]);
  return item;
}

function glowOf(item: ItemCode | undefined): number {
  return Math.trunc(((item?.level ?? 0) - 1) / 2);
}

const NO_ARMOUR = 511;

/** For helm, armor, pants, gloves and boots: the nibbles, counted from the first byte's high one, of their numbers' two ends. */
const ARMOUR_NIBBLES = [
  { low: 6, high: 27 },
  { low: 7, high: 28 },
  { low: 8, high: 29 },
  { low: 9, high: 30 },
  { low: 10, high: 31 },
];

/** `worn` is by equipment slot. Wings and pets are never shown. */
export function appearanceBytes(classNumber: number, pose: number, worn: readonly (ItemCode | undefined)[]): Buffer {
  const look = Buffer.alloc(18);
  const merge = (at: number, value: number): void => void look.writeUInt8(look.readUInt8(at) | value, at);
  const mergeNibble = (nibble: number, value: number): void => merge(nibble >> 1, nibble % 2 ? value : value << 4);

  merge(0, classNumber * 8 + pose);
  for (const hand of [EQUIPMENT.rightHand, EQUIPMENT.leftHand]) {
    const held = worn[hand];
    merge(1 + hand, held ? held.number & 0xff : 0xff);
    merge(12 + hand, held ? (held.group & 7) << 5 : 0xf0);
  }
  for (const [piece, { low, high }] of ARMOUR_NIBBLES.entries()) {
    const number = worn[EQUIPMENT.helm + piece]?.number ?? NO_ARMOUR;
    mergeNibble(low, number & 15);
    merge(9, ((number >> 4) & 1) << (7 - piece));
    mergeNibble(high, number >> 5);
  }
  const noPet = 3;
  merge(5, noPet);
  let glow = 0;
  for (let slot = 0; slot <= EQUIPMENT.boots; slot++) glow |= glowOf(worn[slot]) << (3 * slot);
  look.writeUIntBE(glow, 6, 3);
  return look;
}

const NOTHING_WORN = [0xff, 0xff];

function kindBytes({ group, number }: ItemCode): number[] {
  return [(group << 4) | (number >> 8), number & 0xff];
}

export function extendedItemBytes(code: ItemCode, durability: number): Buffer {
  return Buffer.from([...kindBytes(code), code.level, Math.min(255, durability), 0]);
}

export function extendedAppearanceBytes(
  classNumber: number,
  pose: number,
  worn: readonly (ItemCode | undefined)[],
): Buffer {
  const pieces = Array.from({ length: EQUIPMENT.boots + 1 }, (_, slot) => worn[slot]);
  const shown = pieces.flatMap((piece) => [...(piece ? kindBytes(piece) : NOTHING_WORN), glowOf(piece) << 4]);
  const [wings, pet] = [NOTHING_WORN, NOTHING_WORN];
  return Buffer.from([classNumber, pose, ...shown, ...wings, ...pet]);
}
