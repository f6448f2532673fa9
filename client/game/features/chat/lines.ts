import type { GameEvent } from '../../../../src/protocol/events.ts';
import type { Line } from '../../messages/line.ts';
import { CHAT_TEXT } from './text.ts';

export function chatLine(
  { actor, channel, target, text, line }: Extract<GameEvent, { type: 'CHAT' }>,
  reader: string,
): Line {
  const sentTo = channel === 'whisper' && actor === reader ? target : undefined;
  const label = sentTo ? CHAT_TEXT.whisperTo(sentTo) : actor;
  const prefix = channel === 'say' ? '' : `[${CHAT_TEXT.channels[channel]}] `;
  return {
    tone: channel,
    text,
    ...(actor === reader && { isOwn: true }),
    ...(line && { stock: line }),
    speaker: { name: sentTo ?? actor, label: `${prefix}${label}:` },
  };
}
