import type { CONTACT_REFUSALS } from '../../../../src/features/friends/protocol.ts';

export const REFUSALS_DE: Record<keyof typeof CONTACT_REFUSALS, string> = {
  ignored: 'Dieser Charakter ignoriert dich.',
  'list-full': 'Diese Liste ist voll.',
  'not-listed': 'Dieser Name steht nicht auf der Liste.',
};
