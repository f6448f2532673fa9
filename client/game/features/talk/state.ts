import { signal } from '@preact/signals';
import { ticks } from '../../../../src/kernel/time.ts';
import { perGame } from '../../feature.ts';
import type { Game } from '../../game.ts';
import type { Frame } from '../../world/world.ts';

/** In case the answer never comes. */
const TYPING_SHOWS_FOR = ticks(12);

export const talkOf = perGame(() => ({
  /** The name of the one whose window is open. */
  partner: signal<string | null>(null),
  /** Who is about to answer, and since which tick. */
  typing: signal<{ name: string; since: number }[]>([]),
}));

export function noteTyping(game: Game, { events }: Frame): void {
  const { typing } = talkOf(game);
  const tick = game.world.tick.value;
  let now = typing.value.filter(({ since }) => tick - since < TYPING_SHOWS_FOR);
  for (const { type, actor } of events) {
    if (type === 'TYPING' || type === 'CHAT') now = now.filter(({ name }) => name !== actor);
    if (type === 'TYPING') now.push({ name: actor, since: tick });
  }
  if (now.length > 0 || typing.value.length > 0) typing.value = now;
}

export function whisper({ commands }: Game, to: string, say: string): Promise<boolean> {
  return commands.send({ type: 'chat', channel: 'whisper', to, say });
}

export function follow({ commands, movement }: Game, name: string): void {
  movement.cancel();
  void commands.press(`/talk:follow ${name}`);
}
