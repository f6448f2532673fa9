import { signal } from '@preact/signals';
import type { ChroniclePage } from '../../../../src/features/chronicle/protocol.ts';
import type { ChronicleQuestion } from '../../../../src/protocol/wire/client-messages.ts';
import { perGame } from '../../feature.ts';
import type { Game } from '../../game.ts';
import type { Reply } from '../../session/connection.ts';

export type Scope = ChronicleQuestion['scope'];

/** `missed` is shown once, on entering the realm. `scope` is the page on which the window opens. */
export const readingOf = perGame(() => ({
  missed: signal<ChroniclePage | null>(null),
  scope: signal<Scope>('all'),
  hasAsked: false,
}));

export function pageIn(reply: Reply | null): ChroniclePage | null {
  return reply?.answer?.type === 'chronicle' ? reply.answer : null;
}

export function askWhatWasMissed(game: Game): void {
  const reading = readingOf(game);
  if (reading.hasAsked) return;
  reading.hasAsked = true;
  void game.ask({ type: 'chronicle', scope: 'away', name: null, before: null }).then((reply) => {
    reading.missed.value = pageIn(reply);
  });
}
