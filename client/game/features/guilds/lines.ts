import type { Codex } from '../../../../src/content/content.ts';
import type { GameEvent } from '../../../../src/protocol/events.ts';
import { goodsList } from '../../messages/goods-list.ts';
import type { Line } from '../../messages/line.ts';
import type { Names } from '../../world/realm.ts';
import { GUILD_TEXT } from './text.ts';

const SAYS = GUILD_TEXT.events;

/** How news of a guild reads; null for any other event. */
function guildNews(codex: Codex, event: GameEvent, reader: string): string | null {
  const { actor } = event;
  const own = actor === reader;
  switch (event.type) {
    case 'GUILD_FOUNDED':
      return own ? SAYS.youFound(event.guild) : SAYS.founds(actor, event.guild);
    case 'GUILD_JOINED':
      return own ? SAYS.youJoin(event.guild) : SAYS.joins(actor, event.guild);
    case 'GUILD_DISBANDED':
      return SAYS.disbanded(event.guild);
    case 'GUILD_INVITED':
      if (event.target === reader) return GUILD_TEXT.offer.text(actor, event.guild);
      return own ? SAYS.youInvite(event.target, event.guild) : SAYS.invites(actor, event.target, event.guild);
    case 'GUILD_DECLINED':
      return own ? SAYS.youDecline(event.guild) : SAYS.declines(actor, event.guild);
    case 'GUILD_APPLIED':
      return own ? SAYS.youApply(event.target, event.guild) : SAYS.applies(actor, event.guild);
    case 'GUILD_REFUSED':
      return own ? SAYS.youRefuse(event.target) : SAYS.refuses(actor, event.guild);
    case 'GUILD_LEFT':
      return `${own ? SAYS.youPart[event.reason] : `${actor} ${SAYS.parts[event.reason]}`} ${event.guild}.`;
    case 'GUILD_RANK': {
      const rank = SAYS.ranks[event.rank];
      return own ? SAYS.youRank(rank, event.guild) : SAYS.rank(actor, rank, event.guild);
    }
    case 'ALLIANCE_OFFERED':
    case 'ALLIANCE_DECLINED':
    case 'ALLIANCE_REVOKED':
    case 'ALLIANCE_JOINED':
    case 'ALLIANCE_LEFT':
      return SAYS[event.type](event.guild, event.ally);
    case 'GUILD_DEPOSIT':
    case 'GUILD_WITHDRAWAL':
      return SAYS[event.type](actor, goodsList(codex, event).join(', '));
    default:
      return null;
  }
}

export function guildLine(event: GameEvent, reader: string, { codex }: Names): Line | null {
  const text = guildNews(codex, event, reader);
  return text === null ? null : { tone: 'company', text };
}
