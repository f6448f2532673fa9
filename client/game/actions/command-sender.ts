import type { Channel, Command } from '../../../src/protocol/commands.ts';
import { REPORT_IN_FULL } from '../../../src/protocol/typed/report.ts';
import type { MessageLog } from '../messages/message-log.ts';
import type { Request, Send } from '../session/connection.ts';
import { refusalText } from '../text/refusals.ts';
import type { Confirmations } from './confirmations.ts';

/** The largest count that one command may carry. */
export const MOST_AT_ONCE = 999;

/** Sends the player's wishes, and shows what the server says to them. Each resolves to whether it was accepted. */
export class CommandSender {
  readonly #send: Send;
  readonly #messages: MessageLog;
  readonly #confirmations: Confirmations;

  constructor(send: Send, messages: MessageLog, confirmations: Confirmations) {
    this.#confirmations = confirmations;
    this.#send = send;
    this.#messages = messages;
  }

  async send(command: Command): Promise<boolean> {
    const wanted = this.#confirmations.about(command);
    if (wanted && !(await wanted)) return false;
    return this.#ask({ type: 'command', command });
  }

  leave(): Promise<boolean> {
    return this.#ask({ type: 'leave' });
  }

  report(name: string): Promise<boolean> {
    return this.type(`${REPORT_IN_FULL} ${name}`, 'say');
  }

  /** A line from the chat box. Its refusal may be a usage hint, so it stays in the chat to be read. */
  type(text: string, channel: Channel): Promise<boolean> {
    return this.#sendLine(text, channel, false);
  }

  /** A button's line, as if typed. Its refusal is a notice too, since on a phone the window covers the chat. */
  press(text: string): Promise<boolean> {
    return this.#sendLine(text, 'say', true);
  }

  async #sendLine(text: string, channel: Channel, warns: boolean): Promise<boolean> {
    const wanted = text.startsWith('/') && this.#confirmations.aboutLine(text);
    if (wanted && !(await wanted)) return false;
    const isPlainSpeech = channel !== 'say' && !/^[/.]/.test(text);
    const reply = await this.#send(
      isPlainSpeech
        ? { type: 'command', command: { type: 'chat', channel, to: null, say: text } }
        : { type: 'typed', text },
    );
    if (!reply.ok && warns) this.#messages.warn(refusalText(reply));
    if (!reply.ok) this.#messages.write({ tone: 'danger', text: refusalText(reply) });
    else if (reply.text) this.#messages.write({ tone: 'system', text: reply.text });
    return reply.ok;
  }

  async #ask(request: Request): Promise<boolean> {
    const reply = await this.#send(request);
    if (!reply.ok) this.#messages.warn(refusalText(reply));
    return reply.ok;
  }
}
