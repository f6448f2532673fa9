import type { DUEL_REFUSALS } from '../../../../src/features/duels/protocol.ts';

export const REFUSALS_DE: Record<keyof typeof DUEL_REFUSALS, string> = {
  'no-duel': 'Du bist in keinem Duell, und niemand hat dich gefordert.',
  'in-duel':
    'Ein Duell geht nur die beiden Duellanten an. Zwischen ihnen und anderen gibt es weder Hilfe noch Schaden.',
  'after-duel': 'Dein Ziel erholt sich gerade von einem Duell.',
  'opponent-busy': 'Dein Herausforderer kann sich gerade nicht duellieren.',
  duelling: 'Einer von euch ist schon im Duell oder wurde gefordert.',
};
