import type { Engine } from '../../game/engine.ts';
import type { Channel } from '../../protocol/commands.ts';
import type { Announcement } from '../../protocol/events.ts';

/** Anyone may walk up and listen to these. A channel that is not named here is private. */
const PUBLIC_CHANNELS: readonly Channel[] = ['say', 'zone', 'faction', 'trade', 'world', 'sucheNachGruppe'];

/** Whether it is private chat in which a person speaks or listens, a letter, or a plug-in's word to one. A bot's answer would give away what it answers. */
export function isPrivate({ event, audience }: Announcement, engine: Pick<Engine, 'find'>): boolean {
  if (event.type === 'MODEL_ASKED' || event.type === 'TYPING' || event.type === 'MAIL_READ') return true;
  if (event.type === 'UNDERSTOOD' || event.type === 'NOT_UNDERSTOOD') return !PUBLIC_CHANNELS.includes(event.channel);
  if (event.type === 'PLUGIN_NOTICE') return event.actor !== '' && !engine.find(event.actor)?.bot;
  if (event.type !== 'CHAT' || PUBLIC_CHANNELS.includes(event.channel)) return false;
  return audience.kind !== 'characters' || ![event.actor, ...audience.ids].every((who) => engine.find(who)?.bot);
}
