import type { PARTY_REFUSALS } from '../../../../src/features/parties/protocol.ts';

export const REFUSALS_DE: Record<keyof typeof PARTY_REFUSALS, string> = {
  'already-grouped': 'Dieser Charakter ist schon in einer Gruppe.',
  'already-invited': 'Dieser Charakter denkt über eine andere Einladung nach.',
  'invitation-pending': 'Beantworte erst deine offene Einladung.',
  'party-full': 'Deine Gruppe ist voll, die Eingeladenen mitgezählt.',
  'not-in-party': 'Du bist in keiner Gruppe.',
  'in-party': 'Verlass zuerst deine eigene Gruppe.',
  'party-closed': 'Diese Gruppe nimmt keine Anfragen an.',
  'leader-present': 'Wer die Gruppe führt, ist noch nicht lange genug offline.',
  'not-leader': 'Das darf nur, wer die Gruppe führt.',
  'not-a-member': 'Dieser Charakter ist nicht in deiner Gruppe.',
  'no-invitation': 'Niemand hat dich eingeladen.',
};
