import type { Codex } from '../../../../src/content/content.ts';
import type { GameEvent } from '../../../../src/protocol/events.ts';
import { goodsList } from '../../messages/goods-list.ts';
import type { Line } from '../../messages/line.ts';
import type { Names } from '../../world/realm.ts';
import { GUILD_TEXT } from './text.ts';

const LABELS = GUILD_TEXT.events;

/** How news of a guild reads; null for any other event. */
function guildText(codex: Codex, event: GameEvent, reader: string): string | null {
  const { actor } = event;
  const own = actor === reader;
  switch (event.type) {
    case 'GUILD_FOUNDED':
      return own ? LABELS.youFound(event.guild) : LABELS.founds(actor, event.guild);
    case 'GUILD_JOINED':
      return own ? LABELS.youJoin(event.guild) : LABELS.joins(actor, event.guild);
    case 'GUILD_DISBANDED':
      return LABELS.disbanded(event.guild);
    case 'GUILD_INVITED':
      if (event.target === reader) return GUILD_TEXT.offer.text(actor, event.guild);
      return own ? LABELS.youInvite(event.target, event.guild) : LABELS.invites(actor, event.target, event.guild);
    case 'GUILD_DECLINED':
      return own ? LABELS.youDecline(event.guild) : LABELS.declines(actor, event.guild);
    case 'GUILD_APPLIED':
      return own ? LABELS.youApply(event.target, event.guild) : LABELS.applies(actor, event.guild);
    case 'GUILD_REFUSED':
      return own ? LABELS.youRefuse(event.target) : LABELS.refuses(actor, event.guild);
    case 'GUILD_LEFT':
      return `${own ? LABELS.youPart[event.reason] : `${actor} ${LABELS.parts[event.reason]}`} ${event.guild}.`;
    case 'GUILD_RANK': {
      const rank = LABELS.ranks[event.rank];
      return own ? LABELS.youRank(rank, event.guild) : LABELS.rank(actor, rank, event.guild);
    }
    case 'ALLIANCE_OFFERED':
    case 'ALLIANCE_DECLINED':
    case 'ALLIANCE_REVOKED':
    case 'ALLIANCE_JOINED':
    case 'ALLIANCE_LEFT':
      return LABELS[event.type](event.guild, event.ally);
    case 'GUILD_DEPOSIT':
    case 'GUILD_WITHDRAWAL':
      return LABELS[event.type](actor, goodsList(codex, event).join(', '));
    default:
      return null;
  }
}

export function guildLine(event: GameEvent, reader: string, { codex }: Names): Line | null {
  const text = guildText(codex, event, reader);
  return text === null ? null : { tone: 'social', text };
}
