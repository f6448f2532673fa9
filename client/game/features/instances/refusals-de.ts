import type { INSTANCE_REFUSALS } from '../../../../src/features/instances/protocol.ts';

export const REFUSALS_DE: Record<keyof typeof INSTANCE_REFUSALS, string> = {
  'locked-out': 'Du oder jemand bei dir ist bis zum Zurücksetzen an eine andere Instanz gebunden.',
  'instance-full': 'Für so viele ist dort kein Platz.',
  'too-many-instances': 'Du hast in der letzten Stunde zu viele Dungeons betreten.',
  'already-queued': 'Du bist schon in der Warteschlange.',
  'not-queued': 'Du bist nicht in der Warteschlange.',
  'not-inside': 'Du bist in keinem Dungeon oder Schlachtzug.',
};
