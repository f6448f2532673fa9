export interface SlotKey {
  digit: string;
  shift: boolean;
}

/** The keys of the action bar's slots, in order. Shift+7 is left out, as it types the slash on a German keyboard. */
export const SLOT_KEYS: readonly SlotKey[] = [
  ...[...'1234567890'].map((digit) => ({ digit, shift: false })),
  ...[...'123456890'].map((digit) => ({ digit, shift: true })),
];

/** −1 for any other key. */
export function slotOfKey({ code, shiftKey }: Pick<KeyboardEvent, 'code' | 'shiftKey'>): number {
  return SLOT_KEYS.findIndex(({ digit, shift }) => code === `Digit${digit}` && shift === shiftKey);
}
