import './styles.css';
import { MAIL_ENTRIES } from '../../../../src/features/mail/typed.ts';
import type { GameEvent } from '../../../../src/protocol/events.ts';
import { isNothing } from '../../../../src/rules/goods.ts';
import { type ClientFeature, perGame } from '../../feature.ts';
import { goodsList } from '../../messages/goods-list.ts';
import type { Line } from '../../messages/line.ts';
import { direct } from '../../sound/frame-sounds.ts';
import { SOUNDS } from '../../sound/sounds.ts';
import { allOf } from '../../text/formats.ts';
import { MailWindow } from './mail-window.tsx';
import { MAIL_TEXT, REFUSALS_DE } from './text.ts';

const greetingOf = perGame(() => ({ isDue: true }));

function mailLine(event: GameEvent): Line | null {
  if (event.type === 'MAIL_SENT') return { tone: 'social', text: MAIL_TEXT.sent(event.target) };
  if (event.type === 'MAIL_READ') return { tone: 'whisper', text: MAIL_TEXT.read(event.sender, event.text) };
  if (event.type !== 'MAIL_ARRIVED') return null;
  return { tone: 'social', text: MAIL_TEXT.arrived(event.sender), topic: `mail ${event.sender}` };
}

export const mail: ClientFeature = {
  name: 'mail',
  typed: MAIL_ENTRIES,
  germanRefusals: REFUSALS_DE,
  windows: [
    {
      id: 'mail',
      order: 17,
      key: 'I',
      icon: 'envelope',
      title: () => MAIL_TEXT.title,
      badge: (world) => world.board('mail')?.length ?? 0,
      View: MailWindow,
    },
  ],
  lineOf: mailLine,
  soundOf: (event) => (event.type === 'MAIL_ARRIVED' && event.sender ? direct(SOUNDS.invitation) : null),
  confirm: ({ codex }, command) =>
    command.type === 'mail-send' && !isNothing(command)
      ? { text: MAIL_TEXT.confirm(allOf(goodsList(codex, command)), command.name), action: MAIL_TEXT.send }
      : null,
  onFrame(game) {
    const greeting = greetingOf(game);
    if (greeting.isDue && game.world.board('mail')?.length)
      game.messages.write({ tone: 'social', text: MAIL_TEXT.waits });
    greeting.isDue = false;
  },
};
