import type { LOOT_REFUSALS } from '../../../../src/features/loot/protocol.ts';

export const REFUSALS_DE: Record<keyof typeof LOOT_REFUSALS, string> = {
  'no-roll': 'Es gibt nichts, worum du würfeln könntest.',
};
