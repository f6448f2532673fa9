import type { CHAT_REFUSALS } from '../../../../src/features/chat/protocol.ts';

export const REFUSALS_DE: Record<keyof typeof CHAT_REFUSALS, string> = {
  'unknown-line': 'Diesen Satz gibt es nicht.',
  'too-many-marks': 'In dieser Zeile stehen zu viele Akzente auf einem Buchstaben.',
  'not-in-capital': 'Diesen Kanal hört man nur in Hauptstädten.',
  'empty-message': 'Es gibt nichts zu sagen.',
};
