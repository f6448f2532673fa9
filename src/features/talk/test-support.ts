import type { Logged } from '../../game/test-support.ts';
import { Scenario, type Setup } from '../../game/test-support.ts';
import type { Channel } from '../../protocol/commands.ts';

/** A realm whose bots say nothing but their answers. */
export class TalkScenario extends Scenario {
  constructor({ settings = { bots: { chatter: 0 } }, ...setup }: Setup = {}) {
    super({ settings, ...setup });
  }

  /** Gives what bots say in the next five seconds. `where` is a channel, or the name to whisper to. */
  say(who: number, text: string, where: Channel | { to: string } = 'say'): Logged<'CHAT'>[] {
    const before = this.events('CHAT').length;
    const address =
      typeof where === 'string' ? { channel: where, to: null } : ({ channel: 'whisper', to: where.to } as const);
    const outcome = this.as(who, { type: 'chat', ...address, say: text });
    if (outcome !== 'ok') throw new Error(`"${text}" was refused: ${outcome}`);
    this.wait(4.8);
    return this.events('CHAT')
      .slice(before)
      .filter(({ line }) => line);
  }

  /** The keys of the lines that `say` gives. */
  keys(who: number, text: string, where: Channel | { to: string } = 'say'): string[] {
    return this.say(who, text, where).map(({ line }) => line?.key ?? '');
  }
}
