import type { Channel } from '../../../../src/protocol/commands.ts';
import { BY_TOUCH } from '../../device.ts';
import { bilingual } from '../../text/language.ts';

export const CHAT_TEXT = bilingual(
  {
    tabs: { all: 'All', party: 'Party', guild: 'Guild', whispers: 'Whispers', log: 'Log' },
    label: 'Chat tabs',
    unread: (tab: string, count: number): string => `${tab}, ${count} unread`,
    replyTo: (name: string): string => `Reply to ${name}`,
    input: 'Message',
    channel: 'Channel',
    placeholder: BY_TOUCH ? 'Chat, / for commands' : 'Enter to chat, / for commands',
    channels: {
      say: 'Say',
      party: 'Party',
      guild: 'Guild',
      alliance: 'Alliance',
      side: 'Side',
      zone: 'Zone',
      faction: 'Faction',
      trade: 'Trade',
      world: 'World',
      sucheNachGruppe: 'sucheNachGruppe',
      whisper: 'Whisper',
    } satisfies Record<Channel, string>,
    whisperTo: (name: string): string => `To ${name}`,
    whisper: 'Whisper',
  },
  {
    tabs: { all: 'Alles', party: 'Gruppe', guild: 'Gilde', whispers: 'Flüstern', log: 'Log' },
    label: 'Chat-Reiter',
    unread: (tab, count) => `${tab}, ${count} ungelesen`,
    replyTo: (name) => `${name} antworten`,
    input: 'Nachricht',
    channel: 'Kanal',
    placeholder: BY_TOUCH ? 'Chat, / für Befehle' : 'Enter zum Chatten, / für Befehle',
    channels: {
      say: 'Sagen',
      party: 'Gruppe',
      guild: 'Gilde',
      alliance: 'Bündnis',
      side: 'Seite',
      zone: 'Zone',
      faction: 'Fraktion',
      trade: 'Handel',
      world: 'Welt',
      sucheNachGruppe: 'sucheNachGruppe',
      whisper: 'Flüstern',
    },
    whisperTo: (name) => `An ${name}`,
    whisper: 'Flüstern',
  },
);
