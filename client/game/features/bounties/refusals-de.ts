import type { BOUNTY_REFUSALS } from '../../../../src/features/bounties/protocol.ts';

export const REFUSALS_DE: Record<keyof typeof BOUNTY_REFUSALS, string> = {
  'no-board': 'Du musst an einem Auftragsbrett stehen.',
  'not-offered': 'Diesen Auftrag hat das Brett nicht für dich.',
  'bounty-held': 'Diesen Auftrag hast du schon angenommen.',
  'too-many-bounties': 'Mehr Aufträge kannst du nicht annehmen.',
  'no-bounty': 'Diesen Auftrag hast du nicht angenommen.',
  'bounty-unmet': 'Dieser Auftrag ist noch nicht erfüllt.',
};
