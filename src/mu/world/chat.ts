import type { Language } from '../../content/schema/common.ts';
import { MODEL_NOTICE } from '../../features/talk/protocol.ts';
import type { Channel } from '../../protocol/commands.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { MAX_CHAT_LENGTH } from '../../protocol/fields.ts';
import { findByName } from '../mapping/names.ts';
import { LONGEST_TEXT_BYTES, piecesOf } from '../mapping/notices.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { MAIL_WAITS, marketNotice } from './market.ts';
import { questNotices } from './quests.ts';
import { societyNotice } from './society.ts';

/** The first that fits counts. */
const PREFIXES: readonly { prefix: string; channel: Channel }[] = [
  { prefix: '~', channel: 'party' },
  { prefix: '@@', channel: 'alliance' },
  { prefix: '@', channel: 'guild' },
  { prefix: '$', channel: 'faction' },
  { prefix: '!', channel: 'world' },
];
const CHAT_TYPE = { normal: 0, whisper: 2 };
const OFFLINE = 0xff;
const MOST_LETTERS = 50;

function hear(world: WorldContext, { actor: sender, channel, text }: Extract<GameEvent, { type: 'CHAT' }>): void {
  // A client shows its own whispers by itself.
  if (channel === 'whisper' && sender === world.self.name) return;
  const plain = channel === 'say' || channel === 'whisper';
  const prefix = plain ? '' : PREFIXES.find((entry) => entry.channel === channel && channel !== 'world')?.prefix;
  if (prefix === undefined) {
    world.notice(`[${channel}] ${sender}: ${text}`);
    return;
  }
  const type = channel === 'whisper' ? CHAT_TYPE.whisper : CHAT_TYPE.normal;
  for (const piece of piecesOf(text, LONGEST_TEXT_BYTES - 2)) {
    // Without the space, someone nearby could seem to speak in the party or the guild.
    const lead = plain && /^[~@$!#]/.test(piece) ? ' ' : prefix;
    world.send(S2C.ChatMessage, { type, sender, message: lead + piece });
  }
}

/** What a client has no window for. */
function newsOf(event: GameEvent, name: string, language: Language): string | null {
  switch (event.type) {
    case 'PLUGIN_NOTICE':
      return (language === 'de' && event.de) || event.text;
    case 'MODEL_NOTICE':
      return MODEL_NOTICE[language];
    case 'DUEL_OFFERED':
      return event.target === name ? `${event.actor} challenges you. Type /accept or /decline.` : null;
    case 'DUEL_ENDED':
      return event.winner === null ? 'The duel is over.' : `${event.winner} has won the duel.`;
    case 'INVITE_DECLINED':
      return event.actor === name ? null : `${event.actor} declines.`;
    case 'JOIN_REQUESTED':
      return event.target === name ? `${event.actor} asks to join. Invite them to let them in.` : null;
    case 'PARTY_DESTINATION':
      return `The party is bound for ${event.map}. For a dungeon or raid, its leader types /queue ${event.map}.`;
    case 'MACHINE_LANDED':
      return event.hits > 0 ? `Your shot hits ${event.hits}, for ${event.damage} damage.` : null;
    case 'BOSS_KILLED':
    case 'WORLD_BOSS_KILLED':
      return `${event.target} has fallen.`;
    default:
      return null;
  }
}

export function chat(world: WorldContext): Translator {
  const say = (channel: Channel, to: string | null, text: string): void =>
    void world.attempt({ type: 'chat', channel, to, say: text.slice(0, MAX_CHAT_LENGTH) });
  return {
    handlers: [
      on(C2S.PublicChatMessage, ({ message }) => {
        const entry = PREFIXES.find(({ prefix }) => message.startsWith(prefix));
        if (entry) say(entry.channel, null, message.slice(entry.prefix.length));
        else void world.type(message);
      }),
      on(C2S.WhisperMessage, ({ receiverName, message }) => {
        const online = world.engine.residents().filter((resident) => resident.online);
        say('whisper', findByName(online, receiverName)?.name ?? receiverName, message);
      }),
    ],
    show({ view, events }, before) {
      if (!before) {
        const friends = view.contacts?.friends.map(({ name, online }) => ({ name, serverId: online ? 0 : OFFLINE }));
        world.send(S2C.MessengerInitialization, { maximumLetterCount: MOST_LETTERS, friends });
        if (view.mail.length > 0) world.notice(MAIL_WAITS[world.activePlayer.language]);
      }
      for (const event of events) {
        for (const text of questNotices(world.content, event, world.activePlayer.language, world.self.class))
          world.notice(text);
        const [{ name }, { language }] = [world.self, world.activePlayer];
        if (event.type === 'CHAT') hear(world, event);
        else
          world.notice(
            newsOf(event, name, language) ??
              marketNotice(world.content, event, language, name) ??
              societyNotice(world.content, event, language, world.self) ??
              '',
          );
      }
    },
  };
}
