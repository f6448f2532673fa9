import type { GROUP_REFUSALS } from '../../../../src/features/groups/protocol.ts';

export const REFUSALS_DE: Record<keyof typeof GROUP_REFUSALS, string> = {
  'not-a-capital': 'Eine Gruppe wird in einer Hauptstadt vorbereitet, die ihrer Fraktion offensteht.',
  'not-recruiting': 'Nur ein Vorhaben, das Mitglieder sucht, lässt sich vorbereiten.',
  'no-destination': 'Für dieses Vorhaben kann der Bot nirgends hin.',
};
